find_package(Qt6 6.4 COMPONENTS Widgets Svg PrintSupport)
find_package(QCustomPlotQt6)
if(NOT Qt6_FOUND OR NOT QCustomPlotQt6_FOUND)
  message(FATAL_ERROR "The window needs Qt 6.4 and QCustomPlot. Install them, or build without the "
                      "window and the pictures: -DARGUARENA_GUI=OFF")
endif()

arguarena_layer(arguarena_window app/gui arguarena_experiments Qt6::Widgets)
target_link_libraries(arguarena_window PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
set_target_properties(arguarena_window PROPERTIES AUTOMOC ON)
# The libraries are free to use words such as "emit" and "slots". QCustomPlot needs Qt's macros.
target_compile_definitions(arguarena_window PUBLIC QT_NO_KEYWORDS)
set_source_files_properties(plots/plot.cpp PROPERTIES COMPILE_OPTIONS -UQT_NO_KEYWORDS)
# The time goes into Qt and the libraries, so here a quick build is worth more.
target_compile_options(arguarena_window PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

set(examples ${PROJECT_SOURCE_DIR}/experiments/examples)
file(GLOB resources CONFIGURE_DEPENDS resources/*.svg resources/*.qss)
file(GLOB topics CONFIGURE_DEPENDS ${examples}/frameworks/*.json ${examples}/debates/*.kb)
qt_add_resources(arguarena_window look PREFIX / BASE resources FILES ${resources})
qt_add_resources(arguarena_window examples PREFIX / BASE ${examples} FILES ${topics})
file(GLOB stories CONFIGURE_DEPENDS ${examples}/aba/*/*.aba)
qt_add_resources(arguarena_window stories PREFIX / BASE ${examples} FILES ${stories})

add_executable(arguarena-gui main.cpp)
target_link_libraries(arguarena-gui PRIVATE arguarena_window)

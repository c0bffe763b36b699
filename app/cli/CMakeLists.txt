find_package(CLI11 REQUIRED)

arguarena_layer(arguarena_cli app/cli arguarena_experiments)
target_link_libraries(arguarena_cli PRIVATE $<BUILD_INTERFACE:CLI11::CLI11>)

add_executable(arguarena main.cpp)
target_link_libraries(arguarena PRIVATE arguarena_cli)
add_custom_command(TARGET arguarena POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E create_symlink $<TARGET_FILE_NAME:arguarena>
                           $<TARGET_FILE_DIR:arguarena>/arguarena-iccma${CMAKE_EXECUTABLE_SUFFIX})

target_compile_definitions(arguarena_cli PRIVATE BOOST_DLL_USE_STD_FS BOOST_PROCESS_USE_STD_FS)

# The program finds its other parts by these paths from its own folder, in the build tree too.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_DATADIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE data)
set_source_files_properties(installation.cpp PROPERTIES COMPILE_DEFINITIONS
  "ARGUARENA_EXAMPLES=\"${data}/arguarena/examples\";ARGUARENA_PAINTER=\"arguarena-gui${CMAKE_EXECUTABLE_SUFFIX}\"")
cmake_path(APPEND CMAKE_RUNTIME_OUTPUT_DIRECTORY ${data} arguarena OUTPUT_VARIABLE built_data)
cmake_path(NORMAL_PATH built_data)
cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${built_data} inside_build_tree)
if(inside_build_tree)
  file(MAKE_DIRECTORY ${built_data})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/experiments/examples ${built_data}/examples SYMBOLIC)
endif()

# What "cmake --install" and the Debian package hold.
set(source ${PROJECT_SOURCE_DIR})
set(data ${CMAKE_INSTALL_DATADIR})
set(man1 ${CMAKE_INSTALL_MANDIR}/man1)

install(TARGETS arguarena)
install(FILES $<TARGET_FILE_DIR:arguarena>/arguarena-iccma${CMAKE_EXECUTABLE_SUFFIX} TYPE BIN)
install(DIRECTORY ${source}/experiments/examples DESTINATION ${data}/arguarena
        PATTERN __pycache__ EXCLUDE
        PATTERN *.py PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                 WORLD_READ WORLD_EXECUTE)
install(FILES ${source}/README.md ${source}/CHANGELOG.md ${source}/LICENSE TYPE DOC)
install(DIRECTORY ${source}/docs TYPE DOC)

if(ARGUARENA_GUI)
  install(TARGETS arguarena-gui)
  configure_file(arguarena-gui.1.in arguarena-gui.1 @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/arguarena-gui.1 DESTINATION ${man1})
  install(FILES arguarena.desktop DESTINATION ${data}/applications)
  install(FILES ${source}/app/gui/resources/arguarena.svg
          DESTINATION ${data}/icons/hicolor/scalable/apps)
endif()

# The program writes its own man pages and completion scripts.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_custom_command(
    OUTPUT man1/arguarena.1 bash/arguarena bash/arguarena-iccma _arguarena fish/arguarena.fish
           fish/arguarena-iccma.fish
    COMMAND ${CMAKE_COMMAND} -E rm -rf man1
    COMMAND arguarena manual -o man1 > pages.txt
    COMMAND ${CMAKE_COMMAND} -E create_symlink arguarena-solve.1 man1/arguarena-iccma.1
    COMMAND arguarena completion bash > bash/arguarena
    COMMAND ${CMAKE_COMMAND} -E create_symlink arguarena bash/arguarena-iccma
    COMMAND arguarena completion zsh > _arguarena
    COMMAND arguarena completion fish > fish/arguarena.fish
    COMMAND ${CMAKE_COMMAND} -E create_symlink arguarena.fish fish/arguarena-iccma.fish
    DEPENDS arguarena
    COMMENT "Writing the man pages and completion scripts")
  add_custom_target(reference ALL DEPENDS man1/arguarena.1)
  set(built ${CMAKE_CURRENT_BINARY_DIR})
  file(MAKE_DIRECTORY ${built}/bash ${built}/fish)
  install(DIRECTORY ${built}/man1/ DESTINATION ${man1})
  install(DIRECTORY ${built}/bash/ DESTINATION ${data}/bash-completion/completions)
  install(DIRECTORY ${built}/fish/ DESTINATION ${data}/fish/vendor_completions.d)
  install(FILES ${built}/_arguarena DESTINATION ${data}/zsh/site-functions)
endif()

# The libraries, for find_package(arguarena).
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/arguarena)
set(config ${CMAKE_INSTALL_LIBDIR}/cmake/arguarena)
foreach(layer core games agents experiments cli)
  add_library(arguarena::${layer} ALIAS arguarena_${layer})
  set_target_properties(arguarena_${layer} PROPERTIES EXPORT_NAME ${layer})
  install(TARGETS arguarena_${layer} EXPORT arguarena INCLUDES DESTINATION ${headers})
endforeach()
target_compile_features(arguarena_core INTERFACE cxx_std_20)
# The linker may keep a user's copy of an inline function, which must then round as ours does.
target_compile_options(arguarena_core INTERFACE
                       $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>:-ffp-contract=off>)
install(DIRECTORY ${source}/core ${source}/games ${source}/agents ${source}/experiments
        DESTINATION ${headers} FILES_MATCHING PATTERN *.hpp PATTERN examples EXCLUDE)
install(DIRECTORY ${source}/app/cli DESTINATION ${headers}/app FILES_MATCHING PATTERN *.hpp)
install(EXPORT arguarena NAMESPACE arguarena:: FILE arguarena-targets.cmake DESTINATION ${config})

include(CMakePackageConfigHelpers)
write_basic_package_version_file(arguarena-config-version.cmake COMPATIBILITY SameMinorVersion)
configure_file(arguarena-config.cmake.in arguarena-config.cmake @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/arguarena-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/arguarena-config-version.cmake
              ${source}/core/find_solvers.cmake
        DESTINATION ${config})

if(PROJECT_IS_TOP_LEVEL)
  include(debian.cmake)
endif()

find_package(CLI11 REQUIRED)

arguarena_layer(arguarena_cli app/cli arguarena_experiments)
target_link_libraries(arguarena_cli PRIVATE CLI11::CLI11)

add_executable(arguarena main.cpp)
target_link_libraries(arguarena PRIVATE arguarena_cli)
add_custom_command(TARGET arguarena POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E create_symlink $<TARGET_FILE_NAME:arguarena>
                           $<TARGET_FILE_DIR:arguarena>/arguarena-iccma${CMAKE_EXECUTABLE_SUFFIX})

target_compile_definitions(arguarena_cli PRIVATE BOOST_DLL_USE_STD_FS BOOST_PROCESS_USE_STD_FS)

arguarena_layer(arguarena_experiments experiments arguarena_agents)

# The default table is part of the program, so that it works from any folder.
set(table ${CMAKE_CURRENT_SOURCE_DIR}/examples/soybean.arff)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
file(READ ${table} bytes HEX)
string(REGEX REPLACE ".." "0x\\0," bytes ${bytes})
file(CONFIGURE OUTPUT embedded/soybean.inc CONTENT "${bytes}\n")
target_include_directories(arguarena_experiments PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)

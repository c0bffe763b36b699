arguarena_layer(arguarena_core core fmt::fmt nlohmann_json::nlohmann_json Boost::headers)
target_link_libraries(arguarena_core PRIVATE Boost::iostreams)
set_source_files_properties(support/version.cpp PROPERTIES
                            COMPILE_DEFINITIONS ARGUARENA_VERSION="${PROJECT_VERSION}")

include(find_solvers.cmake)
if(missing_solvers)
  message(FATAL_ERROR "${missing_solvers}")
endif()
find_package(pegtl REQUIRED)
target_link_libraries(arguarena_core PRIVATE arguarena::cadical $<BUILD_INTERFACE:taocpp::pegtl>
                      arguarena::bdd)

# The linker routes BuDDy's innermost call through probabilistic/engine/diagram.cpp, which meters
# the work.
if(NOT APPLE AND NOT MSVC)
  target_link_options(arguarena_core INTERFACE LINKER:--wrap=bdd_makenode)
  set_source_files_properties(probabilistic/engine/diagram.cpp PROPERTIES
                              COMPILE_DEFINITIONS ARGUARENA_METER_BUDDY)
endif()

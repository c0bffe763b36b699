arguarena_layer(arguarena_core core fmt::fmt nlohmann_json::nlohmann_json Boost::headers)
target_link_libraries(arguarena_core PRIVATE Boost::iostreams)
set_source_files_properties(support/version.cpp PROPERTIES
                            COMPILE_DEFINITIONS ARGUARENA_VERSION="${PROJECT_VERSION}")

find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)
target_include_directories(arguarena_core SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
target_link_libraries(arguarena_core PRIVATE ${CADICAL_LIBRARY})

find_package(pegtl REQUIRED)
target_link_libraries(arguarena_core PRIVATE taocpp::pegtl)

# Linked statically, BuDDy costs nothing at start-up, and the linker can route its innermost call
# through probabilistic/engine/diagram.cpp, which meters the work.
find_path(BUDDY_INCLUDE_DIR bdd.h REQUIRED)
find_library(BUDDY_LIBRARY NAMES libbdd.a bdd REQUIRED)
target_include_directories(arguarena_core SYSTEM PRIVATE ${BUDDY_INCLUDE_DIR})
target_link_libraries(arguarena_core PRIVATE ${BUDDY_LIBRARY})
if(NOT APPLE AND NOT MSVC)
  target_link_options(arguarena_core INTERFACE LINKER:--wrap=bdd_makenode)
  set_source_files_properties(probabilistic/engine/diagram.cpp PROPERTIES
                              COMPILE_DEFINITIONS ARGUARENA_METER_BUDDY)
endif()

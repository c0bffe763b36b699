cmake_minimum_required(VERSION 3.25)
project(arguarena VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Testbed for argumentation between agents")

option(ARGUARENA_GUI "Build arguarena-gui, which also draws the pictures" ON)
option(ARGUARENA_TESTS "Add the targets 'tests' and 'benchmarks', where GoogleTest is found"
       ${PROJECT_IS_TOP_LEVEL})
set(ARGUARENA_SANITIZE "" CACHE STRING "Sanitizers, as the presets 'asan' and 'tsan' set them")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include(GNUInstallDirs)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # No fused multiply-add: one seed gives the same numbers on every processor.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                      -ffp-contract=off)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC 12 raises it inside std::string's own code.
endif()
if(ARGUARENA_SANITIZE)
  include(.ci/sanitize.cmake)
endif()

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 REQUIRED COMPONENTS iostreams)

# Lets a target and its users include "FOLDER/...". The project's root is on no include path, so a
# file can reach only the folders that its target links.
function(arguarena_expose target folder)
  set(root ${PROJECT_BINARY_DIR}/layers/${target})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${root}/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${root}/${folder} SYMBOLIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${root}>)
endfunction()

# A static library of every source under FOLDER, linked to the remaining arguments.
function(arguarena_layer target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${target} STATIC ${sources})
  target_link_libraries(${target} PUBLIC ${ARGN})
  arguarena_expose(${target} ${folder})
endfunction()

add_subdirectory(core)
add_subdirectory(games)
add_subdirectory(agents)
add_subdirectory(experiments)
add_subdirectory(app)

if(ARGUARENA_TESTS)
  find_package(GTest)
  if(GTest_FOUND)
    enable_testing()
    add_subdirectory(tests EXCLUDE_FROM_ALL)
  endif()
endif()

set(ARGUARENA_DATA ${PROJECT_SOURCE_DIR}/../shared/data CACHE PATH
    "Outside test data; the tests that need it skip where it is absent")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

arguarena_layer(test_support tests/support arguarena_core)
add_dependencies(test_support arguarena)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "DATA_DIR=\"${ARGUARENA_DATA}\";SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")

add_custom_target(tests)
add_custom_target(threaded_tests)
add_custom_target(benchmarks)

# One GoogleTest program of the sources in FOLDER itself, linked to the remaining arguments.
function(arguarena_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
  string(MAKE_C_IDENTIFIER test_${folder} target)
  add_executable(${target} ${sources})
  target_link_libraries(${target} PRIVATE test_support GTest::gmock GTest::gtest_main ${ARGN})
  arguarena_expose(${target} tests/${folder})
  # Test bodies compile several times faster this way, and the libraries stay optimised.
  target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-Og>)
  add_test(NAME ${folder} COMMAND ${target} --gtest_brief=1)
  add_dependencies(tests ${target})
  if(folder MATCHES "^(experiments/.*|agents/net)$")
    set_tests_properties(${folder} PROPERTIES LABELS threaded)
    add_dependencies(threaded_tests ${target})
  endif()
endfunction()

# The program bench_NAME of the sources in bench/NAME, which "./dev bench NAME" runs.
function(arguarena_benchmark name)
  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/bench/${name}/*.cpp)
  add_executable(bench_${name} ${sources})
  target_link_libraries(bench_${name} PRIVATE test_support arguarena_cli ${ARGN})
  arguarena_expose(bench_${name} tests/bench/${name})
  add_dependencies(benchmarks bench_${name})
endfunction()

arguarena_tests(core/support arguarena_core)
arguarena_tests(core/framework arguarena_core)
arguarena_tests(core/formats arguarena_core)
arguarena_tests(core/semantics arguarena_core)
arguarena_tests(core/aba arguarena_core)
arguarena_tests(agents/aba arguarena_agents)
arguarena_benchmark(aba)

arguarena_tests(agents/induction arguarena_agents)
arguarena_tests(agents/net arguarena_agents)
arguarena_tests(experiments/induction arguarena_experiments)
arguarena_benchmark(induce)
arguarena_tests(games arguarena_games)
arguarena_tests(agents/players arguarena_agents)
arguarena_tests(experiments/learning arguarena_experiments)
arguarena_tests(experiments/config arguarena_experiments)
arguarena_tests(experiments/results arguarena_experiments)
arguarena_tests(experiments/folder arguarena_experiments)
arguarena_benchmark(runs)
arguarena_benchmark(train)
arguarena_benchmark(analyse)
arguarena_benchmark(learning)

include(fuzz/fuzzers.cmake)

arguarena_tests(app/cli arguarena_core)

# These spend their time in other people's programs, which no sanitizer sees into.
if(NOT ARGUARENA_SANITIZE)
  arguarena_tests(app/tools arguarena_core)
endif()

# These install what has been built, and compile programs against it.
if(TARGET reference AND NOT ARGUARENA_SANITIZE)
  arguarena_tests(app/package arguarena_core)
  arguarena_tests(docs arguarena_core)
  add_dependencies(test_app_package reference)
  add_dependencies(test_docs reference)
endif()

if(ARGUARENA_GUI)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  arguarena_tests(app/gui arguarena_window Qt6::Test)
  arguarena_benchmark(window arguarena_window)
  target_sources(bench_window PRIVATE bench/commands/inputs.cpp)
  arguarena_expose(bench_window tests/bench/commands)
  # The command line's pictures need it too.
  add_dependencies(test_support arguarena-gui)
endif()
arguarena_benchmark(solve)
foreach(room probabilistic neural)
  arguarena_tests(core/${room} arguarena_core)
  target_sources(test_core_${room} PRIVATE core/semantics/brute_force.cpp)
  arguarena_expose(test_core_${room} tests/core/semantics)
endforeach()
arguarena_benchmark(prob)
arguarena_benchmark(neural)
arguarena_benchmark(commands)

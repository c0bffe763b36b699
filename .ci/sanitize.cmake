# The builds of the presets "asan" and "tsan". They would take most of CI's time, so they use Clang
# with precompiled headers, and optimise little.

set(CMAKE_CXX_FLAGS_DEBUG -gline-tables-only)
add_compile_options(-fsanitize=${ARGUARENA_SANITIZE} -fno-sanitize-recover=all
                    -fno-omit-frame-pointer -ffile-prefix-map=${PROJECT_SOURCE_DIR}=.
                    -Wno-deprecated-declarations) # Clang finds them inside libstdc++ 12.
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=${ARGUARENA_SANITIZE})

set(common_headers
    <algorithm> <array> <chrono> <cmath> <deque> <filesystem> <fstream> <functional> <map> <memory>
    <mutex> <numeric> <optional> <ranges> <set> <span> <sstream> <stop_token> <string> <thread>
    <unordered_map> <vector> <boost/unordered/unordered_flat_map.hpp> <fmt/core.h>
    <nlohmann/json.hpp>)
set(qt_headers
    <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QFileInfo> <QLabel> <QLineEdit>
    <QPainter> <QPushButton> <QTextBrowser> <QTimer> <QToolButton>)

# Checkouts share their objects only if ccache sees no path of theirs. CMake's own options name one,
# and so does a precompiled header, for which ccache therefore reads the .sum file beside it.
set(CMAKE_CXX_COMPILE_OPTIONS_USE_PCH -Xclang -include-pch -Xclang <PCH_FILE>)
function(precompile target)
  target_precompile_headers(${target} PRIVATE ${common_headers} ${ARGN})
  get_target_property(folder ${target} BINARY_DIR)
  file(CONFIGURE OUTPUT ${folder}/CMakeFiles/${target}.dir/cmake_pch.hxx.pch.sum
       CONTENT "${common_headers};${ARGN}\n")
endfunction()

function(tune_targets)
  foreach(layer core games agents experiments cli)
    precompile(arguarena_${layer})
  endforeach()

  # Optimising doubles the time to compile, and pays only where the tests spend theirs: in the lower
  # layers, and in the brute force that checks the core.
  get_directory_property(programs DIRECTORY tests BUILDSYSTEM_TARGETS)
  list(FILTER programs INCLUDE REGEX "^test_")
  set(brute_force test_core_neural test_core_probabilistic test_core_semantics)
  list(REMOVE_ITEM programs test_support test_app_gui ${brute_force})
  foreach(target arguarena_core arguarena_games arguarena_agents ${brute_force})
    target_compile_options(${target} PRIVATE -O1)
  endforeach()

  foreach(group programs brute_force)
    list(POP_FRONT ${group} first)
    precompile(${first} <gmock/gmock.h>)
    foreach(program IN LISTS ${group})
      target_precompile_headers(${program} REUSE_FROM ${first})
    endforeach()
  endforeach()

  if(ARGUARENA_GUI)
    precompile(arguarena_window ${qt_headers})
    precompile(test_app_gui ${qt_headers} <gmock/gmock.h> <QTest>)
    set_source_files_properties(app/gui/plots/plot.cpp TARGET_DIRECTORY arguarena_window
                                PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  endif()
endfunction()
cmake_language(DEFER CALL tune_targets)

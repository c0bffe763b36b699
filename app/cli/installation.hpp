#pragma once

#include <filesystem>
#include <optional>

namespace arguarena::cli {

// An installation can be moved, so its parts are found from the place of this program. A user's own
// build of the command line borrows those of the arguarena on PATH.

/// arguarena-gui, which a build without Qt lacks.
std::optional<std::filesystem::path> find_painter();
/// The folder of the example configs and inputs.
std::optional<std::filesystem::path> find_examples();

}  // namespace arguarena::cli

#pragma once

#include <filesystem>
#include <vector>

namespace arguarena {

/// Notes in a result folder where its config's relative paths started. The manifest does not say,
/// so that it is the same on every machine.
void remember_input_folder(const std::filesystem::path& results,
                           const std::filesystem::path& inputs);

/// Where to look for the files that a result folder's manifest names, the likeliest first. Results
/// travel, and looking in several places is safe, because the hashes must agree.
std::vector<std::filesystem::path> input_folders_of(const std::filesystem::path& results);

}  // namespace arguarena

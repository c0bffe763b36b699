#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/framework/framework.hpp"
#include "core/support/input.hpp"

namespace arguarena {

enum class Format { iccma, apx, tgf, json };

/// The format that a file's ending names, also inside .gz or .xz.
std::optional<Format> format_named_by(const std::filesystem::path& path);
/// Like format_named_by, but another ending gets an InputError that lists ours.
Format output_format(const std::filesystem::path& path);

/// Reads any of the formats. The content decides which, and the ending only where that is unclear.
Framework read_framework(const Input& input);
Framework load_framework(const std::filesystem::path& path);

/// Writes atomically, in the format that the ending names.
void save_framework(const Framework& framework, const std::filesystem::path& path);

/// What the framework has and the format cannot hold, such as "weights" and "positions".
std::vector<std::string> lost_in(Format format, const Framework& framework);

}  // namespace arguarena

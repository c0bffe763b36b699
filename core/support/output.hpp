#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string_view>

namespace arguarena {

/// Replaces a file atomically: whatever goes wrong, the path holds all of the old content or all
/// of the new. Names that end in .gz or .xz are compressed. Missing folders are made.
void write_file(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);
void write_file(const std::filesystem::path& path, std::string_view content);

/// Throws an InputError where write_file could not write. Call it before long work.
void check_writable(const std::filesystem::path& path);

}  // namespace arguarena

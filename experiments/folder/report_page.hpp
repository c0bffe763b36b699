#pragma once

#include <filesystem>

namespace arguarena {

/// Writes report.html from what a finished folder holds: one page that loads nothing, with the
/// picture if it has been drawn.
void write_report(const std::filesystem::path& folder);

}  // namespace arguarena

#include "app/cli/installation.hpp"

#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/system/error_code.hpp>
// It uses the header above without including it.
#include <boost/process/search_path.hpp>

namespace arguarena::cli {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> find_from_program_folder(const fs::path& relative) {
  const auto beside = [&](const fs::path& program) -> std::optional<fs::path> {
    const fs::path path = (weakly_canonical(program).parent_path() / relative).lexically_normal();
    return exists(path) ? std::optional(path) : std::nullopt;
  };
  std::error_code unknown;  // As in a chroot without /proc.
  const fs::path self = boost::dll::program_location(unknown);
  if (!unknown) {
    if (auto found = beside(self); found || self.stem() == "arguarena") return found;
  }
  const fs::path installed = boost::process::search_path("arguarena");
  return installed.empty() ? std::nullopt : beside(installed);
}

}  // namespace

std::optional<fs::path> find_painter() {
  return find_from_program_folder(ARGUARENA_PAINTER);
}

std::optional<fs::path> find_examples() {
  return find_from_program_folder(ARGUARENA_EXAMPLES);
}

}  // namespace arguarena::cli

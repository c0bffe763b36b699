#include "app/cli/installation.hpp"

#include "app/cli/subprocess.hpp"

namespace arguarena::cli {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> find_from_program_folder(const fs::path& relative) {
  const auto beside = [&](const fs::path& program) -> std::optional<fs::path> {
    const fs::path path = (weakly_canonical(program).parent_path() / relative).lexically_normal();
    return exists(path) ? std::optional(path) : std::nullopt;
  };
  if (const fs::path self = own_path(); !self.empty()) {
    if (auto found = beside(self); found || self.stem() == "arguarena") return found;
  }
  const fs::path installed = find_on_path("arguarena");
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

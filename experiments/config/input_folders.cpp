#include "experiments/config/input_folders.hpp"

#include <cstdlib>

#include "core/support/input.hpp"
#include "core/support/output.hpp"
#include "core/support/text.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;

constexpr const char* note_file = ".input-folder";

fs::path home() {
  const char* path = std::getenv("HOME");
  return path != nullptr ? path : "";
}

}  // namespace

void remember_input_folder(const fs::path& results, const fs::path& inputs) {
  if (inputs.empty()) return;
  // From the home folder where it can be, so that published results do not give away a user's name.
  const fs::path from_home = inputs.lexically_relative(home());
  const bool at_home = !from_home.empty() && *from_home.begin() != "..";
  write_file(results / note_file, (at_home ? from_home : inputs).generic_string() + "\n");
}

std::vector<fs::path> input_folders_of(const fs::path& results) {
  std::vector<fs::path> folders;
  if (exists(results / note_file))
    folders.push_back(home() / trim(Input::open(results / note_file).text()));
  for (fs::path above = weakly_canonical(absolute(results / ".")); above.has_relative_path();
       above = above.parent_path()) {
    folders.push_back(above);
  }
  folders.push_back(fs::current_path());
  return folders;
}

}  // namespace arguarena

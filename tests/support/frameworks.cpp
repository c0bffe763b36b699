#include "tests/support/frameworks.hpp"

#include <algorithm>
#include <sstream>

#include "core/formats/framework_file.hpp"
#include "core/formats/iccma.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::test {

Graph random_graph(Random& random, Argument most) {
  const Argument size = 1 + random.below(most);
  const double density = random.chance(0.8) ? random.real() * 3.5 / size : random.real() * 0.7;
  const double self_density = random.chance(0.5) ? 0 : 0.15;
  std::vector<Attack> attacks;
  for (Argument from = 0; from < size; ++from) {
    for (Argument to = 0; to < size; ++to) {
      if (random.chance(from == to ? self_density : density)) attacks.push_back({from, to});
    }
  }
  return {size, std::move(attacks)};
}

Framework framework_of(std::string text) {
  return read_framework(Input::from_text(std::move(text), "text"));
}

std::string show(const Graph& graph) {
  std::ostringstream text;
  write_iccma(Framework(graph), text);
  return text.str();
}

std::vector<std::filesystem::path> outside_frameworks() {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(data_path("frameworks"))) {
    const auto ending = entry.path().extension();
    if (ending == ".xz" || ending == ".apx") files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace arguarena::test

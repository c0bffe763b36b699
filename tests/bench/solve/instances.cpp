#include "tests/bench/solve/instances.hpp"

#include <set>

#include <fmt/core.h>

#include "core/formats/framework_file.hpp"
#include "core/framework/generators.hpp"
#include "tests/support/frameworks.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::bench {
namespace {

/// The competition's family, by a part of the file's name. It only labels the report.
std::string family_of(const std::string& name) {
  const std::vector<std::pair<std::string, std::string>> marks{{"admbuster", "admbuster"},
                                                               {"afinput", "ABA2AF"},
                                                               {"crusti", "crusti"},
                                                               {".gml", "traffic"},
                                                               {"gtfs", "traffic"},
                                                               {"pddl", "planning"},
                                                               {"result", "datalog"},
                                                               {"WS_", "WS"},
                                                               {"BA_", "BA"},
                                                               {"stb_", "stb"},
                                                               {"st_", "stb"}};
  for (const auto& [mark, family] : marks) {
    if (name.find(mark) != std::string::npos) return family;
  }
  return "other";
}

}  // namespace

std::vector<Instance> instances(std::uint64_t seed) {
  const std::vector<std::pair<std::string, Shape>> shapes{
      {"random", {150, 15}},
      {"random", {200, 50}},
      {"random", {300, 150}},
      {"random", {700, 3.8}},
      {"small-world:rewire=0.5", {250, 8}},
      {"small-world:rewire=0.3", {200, 14}},
      {"scale-free", {20'000, 3}},
      {"grid", {2500, 2.6}},
      {"components:size=75", {1500}},
      {"communities", {3875}},
      {"acyclic", {50'000, 5}},
  };
  std::vector<Instance> all;
  for (const auto& [text, shape] : shapes) {
    const Spec family = families().parse(text);
    all.push_back({family.name(), fmt::format("{}-{}", family.name(), shape.arguments),
                   family.name() == "acyclic",
                   [=, size = shape] { return generate(family, size, seed).graph(); }});
  }
  if (!exists(test::data_path("frameworks"))) return all;
  std::set<std::filesystem::path> seen;
  for (const auto& path : test::outside_frameworks()) {
    // Some come in several formats.
    if (path.extension() != ".xz" || !seen.insert(path.stem().stem()).second) continue;
    const std::string name = path.stem().stem().string();
    const std::string family = family_of(name);
    all.push_back({family, name, family == "admbuster" || family == "ABA2AF",
                   [path] { return load_framework(path).graph(); }});
  }
  return all;
}

}  // namespace arguarena::bench

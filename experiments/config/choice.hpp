#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/support/json_writer.hpp"
#include "core/support/registry.hpp"

namespace arguarena {

/// An input's name and a hash of its content, for the manifest.
struct InputHash {
  std::string name;
  std::uint64_t hash;

  std::string hex() const;
  auto operator<=>(const InputHash&) const = default;
};

/// An agent, reward or other entry of a registry, as an experiment uses it.
struct Choice {
  using Resolver = std::function<std::filesystem::path(const std::string&)>;

  /// `resolve` finds the files that it names. Without one, paths stay as they are.
  explicit Choice(const Spec& as_written, const Resolver& resolve = {});

  /// Makes the label name these parameters even where they have their default values.
  void show(const std::vector<std::string>& parameters);

  /// With paths as the user wrote them, and as they can be opened.
  Spec written;
  Spec spec;
  /// For tables and legends.
  std::string label;
  /// The JSON that stands for it in a manifest. A sweep's first choice has that of them all, and
  /// the others have none.
  std::string source;
  /// The parameters that its sweep varies.
  std::vector<std::string> swept;
  /// The files that it names.
  std::vector<InputHash> inputs;
};

/// The list that gives these choices.
Json sources_of(const std::vector<Choice>& choices);
void add_hashes(const std::vector<Choice>& choices, std::vector<InputHash>& hashes);
/// The outside programs that they run.
std::vector<std::string> programs_of(const std::vector<Choice>& choices);

/// The same on every machine.
std::uint64_t hash_of(std::string_view bytes, std::uint64_t hash = 0);

}  // namespace arguarena

#pragma once

#include <string>
#include <vector>

#include "core/framework/generators.hpp"
#include "experiments/experiment.hpp"
#include "games/topic.hpp"

namespace arguarena {

/// Frameworks of one family and shape, from consecutive seeds.
struct Batch {
  std::string family;
  Shape shape;
  std::uint64_t count = 1;
  std::uint64_t seed = default_seed;
};

/// The frameworks or knowledge bases of an experiment, and where they came from.
class TopicSet {
 public:
  TopicSet() = default;
  /// Reads a config's list of file names and {"generate": FAMILY, ...} objects.
  TopicSet(Variant& variant, const std::string& key, const Spec& game);
  TopicSet(const std::vector<std::string>& files, const Spec& game);
  explicit TopicSet(const Batch& batch);
  /// The same, generated once for all of a config's variants.
  static const TopicSet& of(const Batch& batch, Variant& variant);

  const std::vector<Topic>& topics() const { return topics_; }
  bool empty() const { return topics_.empty(); }

  /// Of such a list.
  static Json schema();
  /// As a config lists them.
  Json resolved() const;
  void add_hashes(std::vector<InputHash>& hashes) const;

 private:
  void append(const TopicSet& other);
  void add(const std::string& name, const std::filesystem::path& file, const Spec& game);

  std::vector<Topic> topics_;
  /// Each as JSON text.
  std::vector<std::string> sources_;
};

}  // namespace arguarena

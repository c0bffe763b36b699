#pragma once

#include <any>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "experiments/config/choice.hpp"
#include "experiments/config/config.hpp"

namespace arguarena {

/// A config read with one value for each key that it sweeps. Reading it finds those keys, so a kind
/// of experiment needs no code for sweeps.
class Variant {
 public:
  /// A key that holds one value in a run, and several in the config.
  struct Axis {
    std::string name;
    std::vector<std::string> labels;
    std::size_t at = 0;
  };

  explicit Variant(const Config& config) : config_(config) {}

  const Config& config() const { return config_; }
  /// Those found so far.
  const std::vector<Axis>& axes() const { return axes_; }
  /// Moves on to the next combination of values. False after the last.
  bool advance();

  /// The keys that are parameters of the kind's entry.
  Spec settings(const Entry& kind);
  /// One of the values given. If there are several, the axis is what tables call them.
  std::string value(const JsonValue& given, const Parameter& parameter, const std::string& axis);
  /// One entry of the catalogue, or its first where none is given. Overrides reach it by the key.
  Spec spec(const JsonValue* given, const std::string& key, const Catalogue& catalogue,
            const std::string& axis);
  Spec spec(const std::string& key, const Catalogue& catalogue) {
    return spec(config_.find(key), key, catalogue, key);
  }

  /// All that one item of a list stands for. It is NAME[:key=value,...], or an object with "name"
  /// and parameters, which may be swept. `fixed` holds what a key such as "states" sets.
  std::vector<Choice> choices(const JsonValue* item, const std::string& key,
                              const Catalogue& catalogue,
                              const std::map<std::string, std::string>& fixed = {});

  /// The override KEY.NAME, or else the item's own member.
  const JsonValue* member(const JsonValue* item, const std::string& key, const std::string& name);
  /// Refuses such an override where nothing under its key has that parameter.
  void check_overrides_applied() const;

  /// What the first variant to ask under this name made, so that all share one copy of an input.
  template <class Make>
  auto& shared(const std::string& name, Make make) {
    std::any& slot = shared_[name];
    if (!slot.has_value()) slot = make();
    return std::any_cast<decltype(make())&>(slot);
  }

 private:
  std::size_t place_on(const std::string& name, std::vector<std::string> labels,
                       const JsonValue& given);

  const Config& config_;
  std::vector<Axis> axes_;
  /// By key, the parameters that were asked for.
  std::map<std::string, std::set<std::string>> asked_;
  std::map<std::string, std::any> shared_;
};

}  // namespace arguarena

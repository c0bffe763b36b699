#include "agents/aba/learning/covering.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

namespace arguarena::aba {
namespace {

/// When a body stops growing, and leaves what it still lets in to exceptions.
enum class Style {
  /// It starts with as many items as it can, and stops once a feature would cost it one.
  broad,
  /// Once the lack of some feature says more than any feature does.
  balanced,
  /// Only when no feature helps.
  narrow
};

/// Quinlan's FOIL gain, of keeping `good` and `bad` out of `all_good` and `all_bad`.
double gain(double good, double bad, double all_good, double all_bad) {
  if (good == 0) return -1;
  return good * std::log(good * (all_good + all_bad) / ((good + bad) * all_good));
}

/// Sequential covering, in which the two sides swap for a rule's exceptions, as in FOLD (Shakerin,
/// Salazar and Gupta 2017).
class Covering {
 public:
  /// With `names_ties`, a positive with as many negative twins is named, where else they would be.
  Covering(const FeatureTable& table, Caution caution, Style style, bool names_ties,
           const Control& control)
      : table_(table),
        kinds_(table.kinds()),
        caution_(caution),
        style_(style),
        names_ties_(names_ties),
        control_(control) {}

  /// Where the rule that these are exceptions to has stalled, it has parted none of the items.
  Definition define(Items wanted, Items unwanted, const Default* parent, bool stalled) {
    Definition definition;
    const Items twins = set_twins_aside(wanted, unwanted, parent == nullptr, definition.named);
    const Items all_wanted = wanted;
    while (!wanted.empty()) {
      control_.check();
      Default rule = grow(wanted, unwanted, parent, stalled);
      const bool stalls =
          rule.covered.size() == all_wanted.size() && rule.excepted.size() == unwanted.size();
      const bool is_stuck = stalls && stalled && !unwanted.empty();
      if (is_stuck && caution_ == Caution::every_extension) {
        definition.named.insert(definition.named.end(), wanted.begin(), wanted.end());
        break;
      }
      const Items twins_met = having(rule.body, twins, table_.possible);
      if (parent == nullptr) {
        rule.excepted.insert(rule.excepted.end(), twins_met.begin(), twins_met.end());
      } else {
        rule.is_contested = is_stuck || !twins_met.empty();
        if (is_stuck) rule.excepted.clear();
      }
      if (!rule.excepted.empty()) {
        std::ranges::sort(rule.excepted);
        rule.exceptions = define(rule.excepted, rule.covered, &rule, stalls);
      }
      Items rest;
      std::ranges::set_difference(wanted, rule.covered, std::back_inserter(rest));
      wanted = std::move(rest);
      definition.rules.push_back(std::move(rule));
    }
    drop_subsumed(definition.rules);
    return definition;
  }

 private:
  using FeatureLists = std::vector<std::vector<FeatureId>>;

  static Items having(const std::vector<FeatureId>& body, Items items, const FeatureLists& lists) {
    std::erase_if(items, [&](Item item) {
      return !std::ranges::all_of(
          body, [&](FeatureId id) { return std::ranges::binary_search(lists[item], id); });
    });
    return items;
  }

  /// Names the smaller side of each kind where it may, and takes out of `unwanted` the twins of the
  /// wanted items that remain. No body can avoid those, so they should not steer the search.
  Items set_twins_aside(Items& wanted, Items& unwanted, bool at_top, Items& named) const {
    std::unordered_map<std::uint32_t, std::array<std::size_t, 2>> counts;
    for (const Item item : wanted) ++counts[kinds_[item]][0];
    for (const Item item : unwanted) ++counts[kinds_[item]][1];
    const auto is_named = [&](Item item) {
      const auto [good, bad] = counts[kinds_[item]];
      return caution_ == Caution::every_extension && bad > 0 &&
             (!at_top || bad > good || (names_ties_ && bad == good));
    };
    const auto is_twin = [&](Item item) { return counts[kinds_[item]][0] > 0 && !is_named(item); };
    Items twins;
    std::ranges::copy_if(wanted, std::back_inserter(named), is_named);
    std::ranges::copy_if(unwanted, std::back_inserter(twins), is_twin);
    std::erase_if(wanted, is_named);
    std::erase_if(unwanted, is_twin);
    return twins;
  }

  void count(const Default& rule) {
    good_.assign(table_.features.size(), 0);
    bad_.assign(table_.features.size(), 0);
    for (const Item item : rule.covered) {
      for (const FeatureId id : table_.sure[item]) ++good_[id];
    }
    for (const Item item : rule.excepted) {
      for (const FeatureId id : table_.possible[item]) ++bad_[id];
    }
  }

  /// The feature with the highest score of 0 or more. Of equals, the plainest, then the rarest.
  template <class Score>
  std::optional<FeatureId> best(Score score) const {
    const auto blemishes = [&](FeatureId id) {
      const Feature& feature = table_.features[id];
      return std::tuple(feature.constants(), feature.atoms.size(), table_.spreads[id]);
    };
    std::optional<FeatureId> found;
    double highest = 0;
    for (FeatureId id = 0; id < good_.size(); ++id) {
      const double value = good_[id] == 0 ? -1 : score(id);
      if (value < highest || (value == highest && found && blemishes(id) >= blemishes(*found))) {
        continue;
      }
      found = id;
      highest = value;
    }
    return found;
  }

  std::optional<FeatureId> next_feature(const Default& rule, bool must_part) const {
    const auto good = static_cast<double>(rule.covered.size());
    const auto bad = static_cast<double>(rule.excepted.size());
    const auto gain_of = [&](FeatureId id) {
      const bool is_ruled_out =
          bad_[id] == bad || (style_ == Style::broad && !must_part && good_[id] < good);
      return is_ruled_out ? -1 : gain(good_[id], bad_[id], good, bad);
    };
    if (must_part && style_ == Style::broad) {
      return best(
          [&](FeatureId id) { return gain_of(id) < 0 ? -1 : good_[id] - bad_[id] / (bad + 1); });
    }
    const auto found = best(gain_of);
    if (!found || must_part) return found;
    double to_beat = 0;
    for (FeatureId id = 0; id < good_.size() && style_ == Style::balanced; ++id) {
      to_beat = std::max(to_beat, gain(good - good_[id], bad - bad_[id], good, bad));
    }
    const double value = gain_of(*found);
    return value > 0 && value >= to_beat ? found : std::nullopt;
  }

  bool has_common_feature(const Default& rule) const {
    return std::ranges::count(good_, rule.covered.size()) > 0;
  }

  /// Something to say about the items of a rule that needs no feature to avoid others.
  std::optional<FeatureId> context(const Default& rule, const Default* parent) const {
    return best([&](FeatureId id) {
      if (parent != nullptr && !rule.excepted.empty() && good_[id] < rule.covered.size())
        return -1.0;
      const bool repeats = parent != nullptr && std::ranges::count(parent->body, id) > 0;
      return good_[id] - (repeats ? 0.5 : 0);
    });
  }

  Default grow(const Items& wanted, const Items& unwanted, const Default* parent, bool stalled) {
    Default rule{{}, wanted, unwanted};
    const auto add = [&](FeatureId id) {
      rule.body.push_back(id);
      rule.covered = having({id}, std::move(rule.covered), table_.sure);
      rule.excepted = having({id}, std::move(rule.excepted), table_.possible);
    };
    do {
      count(rule);
      // A rule without a body would claim everything that is not known to be an exception.
      const bool needs_one = stalled || (parent == nullptr && !has_common_feature(rule));
      const auto next = next_feature(rule, needs_one && rule.body.empty());
      if (!next) break;
      add(*next);
    } while (!rule.excepted.empty());
    if (rule.body.empty()) {
      if (const auto id = context(rule, parent)) add(*id);
    }
    // Later features can make an earlier one idle.
    for (std::size_t index = rule.body.size(); index-- > 0 && rule.body.size() > 1;) {
      std::vector<FeatureId> shorter = rule.body;
      shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(index));
      if (having(shorter, unwanted, table_.possible).size() > rule.excepted.size()) continue;
      rule.body = std::move(shorter);
      rule.covered = having(rule.body, wanted, table_.sure);
    }
    return rule;
  }

  /// Hands the items of a rule to later ones without exceptions, where those take them all.
  void drop_subsumed(std::vector<Default>& rules) const {
    for (auto rule = rules.begin(); rule != rules.end(); ++rule) {
      std::vector<Default*> takers;
      for (const Item item : rule->covered) {
        const auto taker = std::find_if(rule + 1, rules.end(), [&](const Default& later) {
          return !later.is_defeasible() && !having(later.body, {item}, table_.sure).empty();
        });
        if (taker == rules.end()) break;
        takers.push_back(&*taker);
      }
      if (takers.size() < rule->covered.size()) continue;
      for (std::size_t index = 0; index < takers.size(); ++index) {
        takers[index]->covered.push_back(rule->covered[index]);
      }
      rule->covered.clear();
    }
    std::erase_if(rules, [](const Default& rule) { return rule.covered.empty(); });
  }

  const FeatureTable& table_;
  std::vector<std::uint32_t> kinds_;
  Caution caution_;
  Style style_;
  bool names_ties_;
  const Control& control_;
  std::vector<std::uint32_t> good_;
  std::vector<std::uint32_t> bad_;
};

std::size_t named_in(const Definition& definition) {
  std::size_t count = definition.named.size();
  for (const Default& rule : definition.rules) count += named_in(rule.exceptions);
  return count;
}

/// Counts heads and features. A constant costs as much as two short rules.
std::size_t length_of(const Definition& definition, const FeatureTable& table) {
  constexpr std::size_t per_constant = 4;
  std::size_t length = 0;
  for (const Default& rule : definition.rules) {
    length += 1 + length_of(rule.exceptions, table);
    for (const FeatureId id : rule.body) {
      length += 1 + per_constant * table.features[id].constants();
    }
  }
  return length;
}

}  // namespace

Definition cover(const FeatureTable& table, std::size_t positives, Caution caution,
                 const Control& control) {
  Items wanted(positives);
  Items unwanted(table.sure.size() - positives);
  std::iota(wanted.begin(), wanted.end(), 0);
  std::iota(unwanted.begin(), unwanted.end(), positives);
  const FeatureTable plain = table.without_constants();
  std::vector<const FeatureTable*> tables{&table};
  if (plain.possible != table.possible &&
      torn_items(plain.kinds(), positives) == torn_items(table.kinds(), positives)) {
    tables.insert(tables.begin(), &plain);
  }
  Definition best;
  std::optional<std::tuple<std::size_t, bool, std::size_t>> lowest;
  for (const bool names_ties : {false, true}) {
    if (names_ties && named_in(best) <= 1) break;
    for (const FeatureTable* features : tables) {
      for (const Style style : {Style::broad, Style::balanced, Style::narrow}) {
        Definition found = Covering(*features, caution, style, names_ties, control)
                               .define(wanted, unwanted, nullptr, false);
        const std::tuple cost(named_in(found), names_ties, length_of(found, table));
        if (lowest && cost >= *lowest) continue;
        lowest = cost;
        best = std::move(found);
      }
    }
  }
  return best;
}

}  // namespace arguarena::aba

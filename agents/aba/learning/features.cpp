#include "agents/aba/learning/features.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace arguarena::aba {
namespace {

/// Collects features by walking outwards from items, and putting variables for the constants met.
class Discovery {
 public:
  explicit Discovery(const Knowledge& knowledge) : knowledge_(knowledge) {}

  void walk_from(const Terms& item, std::size_t longest) {
    arity_ = item.size();
    longest_ = longest;
    for (std::size_t index = 0; index < item.size(); ++index) {
      budget_ = atoms_per_walk;
      extend({}, item, index);
      for (std::size_t other = 0; other < index; ++other) {
        if (item[other] != item[index]) continue;
        ++counts_[{{}, {{Test::Kind::different, variable(other), variable(index)}}}];
      }
    }
  }

  /// The commonest first.
  std::vector<Feature> features() && {
    for (auto& [slot, values] : numbers_) add_comparisons(slot.first, slot.second, values);
    std::vector<std::pair<Feature, std::size_t>> ranked(counts_.begin(), counts_.end());
    std::ranges::sort(ranked, [](const auto& one, const auto& other) {
      return one.second != other.second ? one.second > other.second : one.first < other.first;
    });
    std::vector<Feature> found;
    for (auto& each : ranked | std::views::take(max_features))
      found.push_back(std::move(each.first));
    return found;
  }

 private:
  /// Beyond the item's own atoms, so that a crowded background cannot stall the walk.
  static constexpr std::size_t atoms_per_walk = 400;
  static constexpr std::size_t most_cuts = 32;

  /// Adds each atom about the value of the variable `link` to the chain.
  void extend(const Feature& chain, const Binding& values, std::size_t link) {
    const Database& atoms = knowledge_.atoms();
    const bool is_first = chain.atoms.empty();
    for (const Atom atom : knowledge_.about(values[link])) {
      if (!is_first && budget_ == 0) return;
      if (!is_first) --budget_;
      Binding longer = values;
      Feature feature = chain;
      Pattern& added = feature.atoms.emplace_back(atoms.pattern(atom));
      bool closes = false;
      for (Term& term : added.terms) {
        const std::size_t index = variable_for(term, longer, link);
        closes |= index < arity_;
        term = variable(index);
      }
      // Sharing a mere value with some other individual says nothing.
      const bool is_idle = !is_first && !closes && !knowledge_.is_subject(values[link]);
      if (is_idle || std::ranges::find(chain.atoms, added) != chain.atoms.end()) continue;
      ++counts_[feature];
      for (std::size_t index = values.size(); index < longer.size(); ++index) {
        note_value(feature, variable(index), longer[index]);
        const bool leads_on = arity_ > 1 || knowledge_.is_subject(longer[index]);
        if (leads_on && feature.atoms.size() < longest_) extend(feature, longer, index);
      }
    }
  }

  static std::size_t variable_for(Term constant, Binding& values, std::size_t link) {
    if (values[link] == constant) return link;
    const std::size_t index = std::ranges::find(values, constant) - values.begin();
    if (index == values.size()) values.push_back(constant);
    return index;
  }

  void note_value(const Feature& feature, Term slot, Term value) {
    if (!knowledge_.is_nameable(value)) return;
    if (!knowledge_.is_subject(value) && !std::isnan(knowledge_.symbols().number(value))) {
      numbers_[{feature, slot}].push_back(value);
      return;
    }
    ++counts_[naming(feature, slot, value)];
  }

  static Feature naming(Feature feature, Term slot, Term value) {
    std::ranges::replace(feature.atoms.back().terms, slot, value);
    return feature;
  }

  void add_comparisons(const Feature& feature, Term slot, std::vector<Term>& values) {
    const std::size_t count = values.size();
    std::ranges::sort(values, {}, [&](Term value) {
      return std::pair(knowledge_.symbols().number(value), value);
    });
    values.erase(std::ranges::unique(values).begin(), values.end());
    if (values.size() <= most_cuts) {
      for (const Term value : values)
        counts_[naming(feature, slot, value)] += count / values.size();
    }
    if (values.size() <= 2) return;
    const std::size_t cuts = std::min(most_cuts, values.size() - 1);
    for (std::size_t cut = 1; cut <= cuts; ++cut) {
      const Term bound = values[cut * values.size() / (cuts + 1) - 1];
      for (const Test::Kind kind : {Test::Kind::at_most, Test::Kind::greater}) {
        counts_[{feature.atoms, {{kind, slot, bound}}}] += count / 2;
      }
    }
  }

  const Knowledge& knowledge_;
  std::size_t arity_ = 0;
  std::size_t longest_ = 0;
  std::size_t budget_ = 0;
  std::map<Feature, std::size_t> counts_;
  std::map<std::pair<Feature, Term>, std::vector<Term>> numbers_;
};

std::vector<Feature> discover(const Knowledge& knowledge, const std::vector<Terms>& items,
                              const Items& chosen, std::size_t longest, const Control& control) {
  constexpr std::size_t chains_from = 500;
  const std::size_t stride = chosen.size() / chains_from + 1;
  Discovery discovery(knowledge);
  for (std::size_t index = 0; index < chosen.size(); ++index) {
    control.check();
    discovery.walk_from(items[chosen[index]], index % stride == 0 ? longest : 1);
  }
  return std::move(discovery).features();
}

}  // namespace

std::vector<std::uint32_t> FeatureTable::kinds() const {
  using Key = std::tuple<const std::vector<FeatureId>&, const std::vector<FeatureId>&>;
  std::map<Key, std::uint32_t> numbers;
  std::vector<std::uint32_t> found;
  found.reserve(sure.size());
  for (std::size_t item = 0; item < sure.size(); ++item) {
    found.push_back(numbers.emplace(Key(sure[item], possible[item]), numbers.size()).first->second);
  }
  return found;
}

FeatureTable FeatureTable::without_constants() const {
  Marks names;
  names.reserve(features.size());
  for (const Feature& feature : features) names.push_back(feature.constants() > 0 ? 1 : 0);
  FeatureTable table = *this;
  for (auto* lists : {&table.sure, &table.possible}) {
    for (auto& list : *lists) std::erase_if(list, [&](FeatureId id) { return names[id] != 0; });
  }
  return table;
}

Items torn_items(const std::vector<std::uint32_t>& kinds, std::size_t positives) {
  Marks sides(kinds.size());
  for (Item item = 0; item < kinds.size(); ++item) sides[kinds[item]] |= item < positives ? 1 : 2;
  Items torn;
  for (Item item = 0; item < kinds.size(); ++item) {
    if (sides[kinds[item]] == 3) torn.push_back(item);
  }
  return torn;
}

FeatureTable describe(const Knowledge& knowledge, const std::vector<Terms>& items,
                      std::size_t positives, const Control& control) {
  FeatureTable table;
  table.sure.resize(items.size());
  table.possible.resize(items.size());
  const auto add = [&](const Feature& feature) {
    control.check();
    const auto id = static_cast<FeatureId>(table.features.size());
    table.features.push_back(feature);
    table.spreads.push_back(knowledge.spread(feature));
    for (Item item = 0; item < items.size(); ++item) {
      const Truth truth = knowledge.truth(feature, items[item]);
      if (truth == Truth::yes) table.sure[item].push_back(id);
      if (truth != Truth::no) table.possible[item].push_back(id);
    }
  };
  Items all(items.size());
  std::iota(all.begin(), all.end(), 0);
  std::ranges::for_each(discover(knowledge, items, all, 2, control), add);

  constexpr std::size_t longest_chain = 5;
  for (std::size_t longest = 3;; ++longest) {
    const std::vector<std::uint32_t> kinds = table.kinds();
    const Items torn = torn_items(kinds, positives);
    const std::size_t before = table.features.size();
    for (const Feature& feature :
         discover(knowledge, items, torn, std::min(longest, longest_chain), control)) {
      std::map<std::uint32_t, Truth> seen;
      const bool parts_twins = std::ranges::any_of(torn, [&](Item item) {
        const Truth truth = knowledge.truth(feature, items[item]);
        return seen.emplace(kinds[item], truth).first->second != truth;
      });
      if (parts_twins) add(feature);
    }
    if (torn.empty() || (longest >= longest_chain && table.features.size() == before)) return table;
  }
}

}  // namespace arguarena::aba

#include "agents/induction/learners/indie.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "agents/induction/learners/traits.hpp"
#include "agents/induction/rules/subsumption.hpp"

namespace arguarena::induction {
namespace {

using Rows = std::vector<Row>;

/// The entropy of two counts times their sum.
double disorder(double first, double second) {
  const auto n_log_n = [](double count) { return count > 0 ? count * std::log2(count) : 0; };
  return n_log_n(first + second) - n_log_n(first) - n_log_n(second);
}

/// Finds patterns that cover the rows of one class and no others.
class PatternFinder {
 public:
  PatternFinder(const LearnerSetting& setting, Traits& traits, Rows positives, Rows negatives)
      : setting_(setting),
        data_(setting.premises.data()),
        traits_(traits),
        positives_(std::move(positives)),
        negatives_(std::move(negatives)) {}

  /// Covers those of the positives that are given.
  std::vector<Term> cover(const Rows& wanted) {
    positive_counts_ = count_traits(positives_);
    negative_counts_ = count_traits(negatives_);
    std::vector<Term> patterns;
    for (std::vector<Rows> groups{wanted}; !groups.empty();) {
      setting_.control.check();
      Rows group = std::move(groups.back());
      groups.pop_back();
      for (const Term& pattern : patterns) {
        std::erase_if(group, [&](Row row) { return covers(pattern, row); });
      }
      if (group.size() < setting_.min_support) continue;
      Term common = data_.descriptions[group.front()];
      for (const Row row : group)
        common = anti_unify(common, data_.descriptions[row], *data_.ontology);
      Rows intruders = negatives_;
      std::erase_if(intruders, [&](Row row) { return !covers(common, row); });
      if (intruders.empty()) {
        patterns.push_back(generalise(std::move(common)));
      } else if (group.size() > 1) {
        split(group, intruders, groups);
      } else if (intruders.size() == 1) {
        // Nothing in this description sets it apart, so it is the best rule there can be.
        patterns.push_back(std::move(common));
      }
    }
    return patterns;
  }

 private:
  bool covers(const Term& pattern, Row row) const {
    return subsumes(pattern, data_.descriptions[row], *data_.ontology);
  }

  std::vector<double> count_traits(const Rows& rows) {
    std::vector<double> counts;
    for (const Row row : rows) {
      const std::vector<Trait>& traits = traits_.of(row);
      counts.resize(traits_.size());
      for (const Trait trait : traits) ++counts[trait];
    }
    return counts;
  }

  static double count_of(const std::vector<double>& counts, Trait trait) {
    return trait < counts.size() ? counts[trait] : 0;
  }

  /// Parts a group by the trait that best tells it from the intruders. Those with it come next.
  void split(Rows group, const Rows& intruders, std::vector<Rows>& groups) {
    const std::vector<double> inside = count_traits(group);
    const std::vector<double> outside = count_traits(intruders);
    const auto members = static_cast<double>(group.size());
    const auto others = static_cast<double>(intruders.size());
    std::optional<Trait> best;
    std::pair<bool, double> best_score;
    for (Trait trait = 0; trait < inside.size(); ++trait) {
      const double with = inside[trait];
      if (with == 0 || with == members) continue;
      const double against = count_of(outside, trait);
      // A pattern cannot say that a trait is absent, so one that speaks for the class is better.
      const std::pair score(with * others > against * members,
                            -disorder(with, against) - disorder(members - with, others - against));
      if (!best || score > best_score) {
        best = trait;
        best_score = score;
      }
    }
    auto middle = group.begin() + static_cast<std::ptrdiff_t>(group.size() / 2);
    if (best) {
      middle = std::stable_partition(group.begin(), group.end(), [&](Row row) {
        return std::ranges::binary_search(traits_.of(row), *best);
      });
    }
    groups.emplace_back(middle, group.end());
    groups.emplace_back(group.begin(), middle);
  }

  bool is_consistent(Term pattern) {
    pattern.tidy();
    const auto intruder =
        std::ranges::find_if(negatives_, [&](Row row) { return covers(pattern, row); });
    if (intruder == negatives_.end()) return true;
    // A near miss is likely to be the next one too.
    std::rotate(negatives_.begin(), intruder, intruder + 1);
    return false;
  }

  /// For each node, how well the most telling trait at or below it speaks for the class.
  std::vector<double> worth_of_nodes(const Term& pattern) {
    const std::vector<Trait> traits = traits_.of_nodes(pattern);
    const auto positives = static_cast<double>(positives_.size());
    const auto negatives = static_cast<double>(negatives_.size());
    std::vector<double> worth(traits.size());
    for (std::size_t node = traits.size(); node-- > 0;) {
      const double with = count_of(positive_counts_, traits[node]);
      const double against = count_of(negative_counts_, traits[node]);
      const double gain = disorder(positives, negatives) - disorder(with, against) -
                          disorder(positives - with, negatives - against);
      worth[node] = with * negatives >= against * positives ? gain : -gain;
      for (const Term::Edge& edge : pattern.nodes[node].edges) {
        if (edge.target > node) worth[node] = std::max(worth[node], worth[edge.target]);
      }
    }
    return worth;
  }

  /// Drops features, the least telling first, and then widens sorts, while no negative gets in.
  Term generalise(Term pattern) {
    const std::vector<double> worth = worth_of_nodes(pattern);
    std::vector<std::pair<std::size_t, Term::Edge>> edges;
    for (std::size_t node = 0; node < pattern.nodes.size(); ++node) {
      for (const Term::Edge& edge : pattern.nodes[node].edges) edges.emplace_back(node, edge);
    }
    std::ranges::stable_sort(edges, {},
                             [&](const auto& edge) { return worth[edge.second.target]; });
    for (const auto& entry : edges) {
      setting_.control.check();
      std::vector<Term::Edge>& own = pattern.nodes[entry.first].edges;
      const std::vector<Term::Edge> before = own;
      std::erase(own, entry.second);
      if (!is_consistent(pattern)) own = before;
    }
    pattern.tidy();
    for (Term::Node& node : pattern.nodes) {
      if (!node.edges.empty()) continue;  // Its features belong to its sort.
      for (const Symbol wider : data_.ontology->lineage(node.symbol)) {
        if (wider == Ontology::any) break;
        const Symbol before = std::exchange(node.symbol, wider);
        if (before != wider && !is_consistent(pattern)) node.symbol = before;
      }
    }
    return pattern;
  }

  const LearnerSetting& setting_;
  const Dataset& data_;
  Traits& traits_;
  Rows positives_;
  Rows negatives_;
  std::vector<double> positive_counts_;
  std::vector<double> negative_counts_;
};

/// A class is learnt again only when a new row shows its rules wrong. With many rows, the rules
/// that the row does not refute are kept.
class IndieLearner : public Learner {
 public:
  explicit IndieLearner(const LearnerSetting& setting)
      : setting_(setting), data_(setting.premises.data()), traits_(data_) {}

  void learn(std::span<const Row> rows, std::vector<Rule>& changes) override {
    rows_.insert(rows_.end(), rows.begin(), rows.end());
    for (const Row row : rows) rules_.try_emplace(data_.labels[row]);
    for (auto& [label, rules] : rules_) {
      for (const Rule& rule : rules) changes.push_back(dropped(rule));
      if (!still_fit(label, rules, rows)) learn_class(label, rules);
      changes.insert(changes.end(), rules.begin(), rules.end());
    }
  }

 private:
  bool count(Rule& rule, Row row) const {
    if (!setting_.premises.holds(rule.premise, row)) return false;
    ++rule.covered;
    rule.support += data_.labels[row] == rule.prediction ? 1 : 0;
    return true;
  }

  bool still_fit(ClassCode label, std::vector<Rule>& rules, std::span<const Row> rows) const {
    bool fit = true;
    for (const Row row : rows) {
      bool covered = false;
      for (Rule& rule : rules) covered = count(rule, row) || covered;
      fit = fit && covered == (data_.labels[row] == label);
    }
    return fit;
  }

  void learn_class(ClassCode label, std::vector<Rule>& rules) {
    constexpr std::size_t exact_rows = 512;
    std::erase_if(rules, [&](const Rule& rule) {
      return rows_.size() <= exact_rows || rule.support < rule.covered;
    });
    Rows positives;
    Rows negatives;
    for (const Row row : rows_) (data_.labels[row] == label ? positives : negatives).push_back(row);
    Premises& premises = setting_.premises;
    Rows wanted = positives;
    for (const Rule& rule : rules) {
      std::erase_if(wanted, [&](Row row) { return premises.holds(rule.premise, row); });
    }
    for (Term& pattern : PatternFinder(setting_, traits_, positives, negatives).cover(wanted)) {
      Rule rule{premises.extend(setting_.root, premises.matching(std::move(pattern))), label};
      for (const Row row : rows_) count(rule, row);
      rules.push_back(rule);
    }
  }

  LearnerSetting setting_;
  const Dataset& data_;
  Traits traits_;
  Rows rows_;
  std::map<ClassCode, std::vector<Rule>> rules_;
};

}  // namespace

std::unique_ptr<Learner> make_indie(const Spec& /*spec*/, const LearnerSetting& setting) {
  return std::make_unique<IndieLearner>(setting);
}

}  // namespace arguarena::induction

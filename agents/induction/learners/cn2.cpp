#include "agents/induction/learners/cn2.hpp"

#include <algorithm>

#include "agents/induction/learners/beam_search.hpp"

namespace arguarena::induction {
namespace {

/// A rule of a decision list. The last has an empty body.
struct Item {
  Premise body = always;
  Rule rule;
  std::vector<Row> rows;
  /// A list of its own, which took the rule's place when new rows refuted it.
  std::vector<Item> refinement;
};

/// A short list is learnt afresh whenever rows arrive. A long one only once it has grown by half:
/// until then, a rule that gets a new row wrong is refined where it stands.
class Cn2Learner : public Learner {
 public:
  Cn2Learner(const LearnerSetting& setting, std::size_t beam)
      : premises_(setting.premises), search_(setting, beam) {
    whole_.rule.premise = setting.root;
  }

  void learn(std::span<const Row> rows, std::vector<Rule>& changes) override {
    changes_ = &changes;
    revise(whole_, rows);
  }

 private:
  void revise(Item& item, std::span<const Row> arrivals) {
    item.rows.insert(item.rows.end(), arrivals.begin(), arrivals.end());
    const std::size_t size = item.rows.size();
    if (item.refinement.empty() || is_small(size, premises_.data()) ||
        2 * size > 3 * item.rule.covered) {
      drop(item);
      learn_list(item);
      return;
    }
    std::vector<Row> rest(arrivals.begin(), arrivals.end());
    for (Item& part : item.refinement) {
      const std::vector<Row> covered = take_covered(rest, part.body);
      if (!covered.empty()) revise(part, covered);
      if (rest.empty()) return;
    }
  }

  void drop(Item& item) {
    if (item.refinement.empty() && item.rule.support > 0) changes_->push_back(dropped(item.rule));
    for (Item& part : item.refinement) drop(part);
    item.refinement.clear();
  }

  std::vector<Row> take_covered(std::vector<Row>& rows, Premise body) const {
    std::vector<Row> covered;
    std::erase_if(rows, [&](Row row) {
      const bool holds = premises_.holds(body, row);
      if (holds) covered.push_back(row);
      return holds;
    });
    return covered;
  }

  void learn_list(Item& item) {
    const Dataset& data = premises_.data();
    item.rule = majority_rule(item.rule.premise, item.rows, data);
    Premise context = item.rule.premise;
    for (std::vector<Row> rest = item.rows; !rest.empty();) {
      const std::vector<Condition> conditions = search_.best_body(rest);
      if (conditions.empty() && item.refinement.empty()) {
        changes_->push_back(item.rule);
        return;
      }
      Item& part = item.refinement.emplace_back();
      Premise premise = context;
      for (const Condition& condition : conditions) {
        part.body = premises_.extend(part.body, condition);
        premise = premises_.extend(premise, condition);
      }
      part.rows = take_covered(rest, part.body);
      part.rule = changes_->emplace_back(majority_rule(premise, part.rows, data));
      if (!rest.empty()) context = premises_.extend(context, Condition::unless(part.body));
    }
  }

  Premises& premises_;
  BeamSearch search_;
  Item whole_;
  std::vector<Rule>* changes_ = nullptr;
};

}  // namespace

std::unique_ptr<Learner> make_cn2(const Spec& spec, const LearnerSetting& setting) {
  return std::make_unique<Cn2Learner>(setting, spec.whole("beam"));
}

}  // namespace arguarena::induction

#include "experiments/learning/swept_columns.hpp"

#include <algorithm>
#include <array>

namespace arguarena {

SweptColumns::SweptColumns(const LearningPlan& plan) : plan_(&plan) {
  const auto add = [this](Role role, const Choice& choice) {
    for (const std::string& parameter : choice.swept) columns_.emplace(role, parameter);
  };
  for (const Choice& learner : plan.learners) add(Role::learner, learner);
  for (const Choice& reward : plan.rewards) add(Role::reward, reward);
  for (const auto& opponent : plan.opponents) {
    if (opponent) add(Role::opponent, *opponent);
  }
}

void SweptColumns::add_names(CsvFile::Cells& header) const {
  constexpr std::array prefixes{"learner_", "opponent_", "reward_"};
  for (const auto& [role, parameter] : columns_) {
    // R would rename a column with a hyphen.
    std::ranges::replace(header.emplace_back(prefixes[static_cast<int>(role)] + parameter), '-',
                         '_');
  }
}

void SweptColumns::add_values(const LearningPlan::Cell& at, CsvFile::Cells& row) const {
  const auto& opponent = plan_->opponents[at.opponent];
  const std::array choices{&plan_->learners[at.learner], opponent ? &*opponent : nullptr,
                           &plan_->rewards[at.reward]};
  for (const auto& [role, parameter] : columns_) {
    const Choice* choice = choices[static_cast<int>(role)];
    const bool has = choice != nullptr && std::ranges::count(choice->spec.entry().parameters,
                                                             parameter, &Parameter::name) > 0;
    row.push_back(has ? choice->written.text(parameter) : "");
  }
}

}  // namespace arguarena

#include "agents/induction/methods/objector.hpp"

#include "agents/induction/learners/learner.hpp"

namespace arguarena::induction {
namespace {

using Objections = Protocol::Objections;

double reliability(std::uint32_t right, std::uint32_t covered) {
  return Rule{.support = right, .covered = covered}.reliability();
}

}  // namespace

Objector::Objector(Debate& debate, AgentId self, std::vector<Row> rows, const Conduct& conduct)
    : debate_(debate),
      self_(self),
      rows_(std::move(rows)),
      conduct_(conduct),
      coverage_(debate.premises(), rows_),
      cases_(debate.agents()),
      is_sent_(debate.data().size()) {}

void Objector::object(Turn& turn) {
  if (conduct_.protocol.objections == Objections::none) return;
  examine_news();
  const bool one_at_a_time = conduct_.protocol.objections == Objections::per_hypothesis;
  for (AgentId agent = 0; agent < (conduct_.protocol.one_way ? 1 : debate_.agents()); ++agent) {
    if (one_at_a_time && debate_.is_challenged(agent)) continue;
    const std::size_t before = turn.objections.size();
    object_to_rules(agent, turn);
    if (conduct_.protocol.sends_uncovered && agent != self_ && !debate_.is_challenged(agent) &&
        turn.objections.size() == before) {
      object_to_gaps(agent, turn);
    }
  }
}

void Objector::examine_news() {
  for (; rules_seen_ < debate_.claims().size(); ++rules_seen_) {
    const Claim& claim = debate_.claims()[rules_seen_];
    if (claim.author == self_ || !claim.held()) continue;
    if (rules_seen_ % 256 == 0) conduct_.control.check();
    const Evidence evidence = evidence_on(claim);
    if (objects_to(claim, evidence)) {
      cases_[claim.hypothesis].refuted.emplace(evidence.wrong_unsent, rules_seen_);
    }
  }
  for (; turns_seen_ < debate_.turns().size(); ++turns_seen_) {
    const Turn& turn = debate_.turns()[turns_seen_];
    if (turns_seen_ < debate_.agents() || !turn.asserted.empty() || !turn.withdrawn.empty() ||
        !turn.recounted.empty()) {
      cases_[turn.agent].rows_to_try = rows_.size();
    }
  }
}

Objector::Evidence Objector::evidence_on(const Claim& claim) {
  const std::vector<ClassCode>& labels = debate_.data().labels;
  Evidence evidence;
  for (const Row row : coverage_.rows(claim.rule.premise)) {
    if (labels[row] == claim.rule.prediction) {
      ++evidence.right;
      evidence.right_unsent += is_sent_[row] ? 0 : 1;
      continue;
    }
    ++evidence.wrong;
    if (is_sent_[row]) {
      evidence.awaits_author |= !debate_.has_heard(claim.author, sent_.at(row));
    } else if (evidence.wrong_unsent++ == 0) {
      evidence.counter_example = row;
    }
  }
  return evidence;
}

bool Objector::objects_to(const Claim& claim, const Evidence& evidence) const {
  if (evidence.wrong_unsent == 0) return false;
  if (conduct_.protocol.objections != Objections::to_unacceptable) return true;
  const double tau = conduct_.protocol.tau;
  if (reliability(evidence.right, evidence.right + evidence.wrong) >= tau) return false;
  const std::uint32_t right = evidence.right_unsent + claim.rule.support;
  const std::uint32_t covered = evidence.right_unsent + evidence.wrong_unsent + claim.rule.covered;
  if (claim.attacks) return reliability(right, covered) < tau;
  // Where the classes overlap, no rule is acceptable, and insisting would draw out every row there.
  // So it objects once, and again only while both sides' rows together outvote the rule.
  return !criticised_.contains(claim.rule.key()) || 2 * right < covered;
}

void Objector::object_to_rules(AgentId hypothesis, Turn& turn) {
  const bool tolerant = conduct_.protocol.objections == Objections::to_unacceptable;
  auto& refuted = cases_[hypothesis].refuted;
  // A rule may survive an objection, so it stays on the list until nothing is left against it.
  std::vector<std::pair<std::uint32_t, RuleId>> still_open;
  while (!refuted.empty()) {
    const RuleId id = refuted.top().second;
    refuted.pop();
    const Claim& claim = debate_.claims()[id];
    if (!claim.held()) continue;
    const Evidence evidence = evidence_on(claim);
    if (!objects_to(claim, evidence)) continue;
    still_open.emplace_back(evidence.wrong_unsent - 1, id);
    if (evidence.awaits_author || debate_.is_challenged(claim)) continue;
    if (tolerant && !claim.attacks && criticised_.insert(claim.rule.key()).second) {
      if (const auto counter = counter_rule(claim)) {
        turn.objections.push_back({hypothesis, id, std::nullopt, counter});
        continue;
      }
    }
    if (!send({hypothesis, id, evidence.counter_example}, turn)) {
      still_open.pop_back();
    } else if (conduct_.protocol.objections == Objections::per_hypothesis) {
      break;
    }
  }
  for (const auto& entry : still_open) refuted.push(entry);
}

void Objector::object_to_gaps(AgentId hypothesis, Turn& turn) {
  Case& open = cases_[hypothesis];
  if (open.rows_to_try == 0) return;
  Classifier classify(debate_.hypothesis(hypothesis));
  while (open.rows_to_try > 0) {
    --open.rows_to_try;
    const Row row = rows_[open.next_row++ % rows_.size()];
    if (is_sent_[row]) continue;
    const Prediction prediction = classify(row);
    if (prediction.rule || prediction.label == debate_.data().labels[row]) continue;
    if (!send({hypothesis, std::nullopt, row}, turn)) open.rows_to_try = 0;
    return;
  }
}

std::optional<Rule> Objector::counter_rule(const Claim& claim) {
  const LearnerSetting setting{debate_.premises(), conduct_.control, conduct_.min_support,
                               claim.rule.premise};
  std::optional<Rule> best;
  for (const Rule& rule :
       learn_rules(conduct_.learner, setting, coverage_.rows(claim.rule.premise))) {
    if (rule.prediction != claim.rule.prediction && rule.reliability() >= conduct_.protocol.tau &&
        (!best || rule.support > best->support)) {
      best = rule;
    }
  }
  return best;
}

bool Objector::send(const Objection& objection, Turn& turn) {
  if (sent_.size() >= conduct_.max_disclosed) {
    turn.capped = true;
    return false;
  }
  sent_.emplace(*objection.example, debate_.turns().size());
  is_sent_[*objection.example] = true;
  turn.objections.push_back(objection);
  return true;
}

}  // namespace arguarena::induction

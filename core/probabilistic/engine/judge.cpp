#include "core/probabilistic/engine/judge.hpp"

#include <bit>
#include <utility>

#include "core/probabilistic/engine/reduction.hpp"

namespace arguarena::probabilistic {
namespace {

constexpr Lanes all_lanes = ~Lanes{0};

}  // namespace

Judge::Judge(const Problem& problem, Source source, const Control& control)
    : problem_(problem),
      source_(std::move(source)),
      marks_(problem.marks()),
      worlds_(problem.model),
      grounding_(worlds_),
      referee_(problem, control),
      open_(problem.model.size()),
      news_(problem.model.size()),
      holds_(problem.query.answer_count()),
      places_(problem.model.size()) {
  std::uint32_t place = 0;
  for (const Argument argument : problem.query.arguments) places_[argument] = place++;
}

const std::vector<Lanes>& Judge::next_batch() {
  for (const Argument argument : grounding_.joined()) open_[argument] = 0;
  grounding_.clear();
  if (problem_.query.kind == Kind::set) {
    judge_set();
  } else if (!is_never_accepted(problem_.query)) {
    judge_arguments();
  }
  return holds_;
}

void Judge::draw(Argument argument) {
  worlds_.has[argument] = source_(argument);
  for (const Link& link : problem_.model.attacks_on(argument)) {
    const Element element = problem_.model.element_of(link);
    worlds_.has[element] = source_(element);
  }
}

void Judge::draw_all() {
  for (Element element = 0; element < worlds_.has.size(); ++element) {
    worlds_.has[element] = source_(element);
  }
}

Lanes Judge::undecided(Argument argument) const {
  return ~(grounding_.labels().in[argument] | grounding_.labels().out[argument]);
}

Lanes Judge::undecided_targets() const {
  Lanes lanes = 0;
  for (const Argument argument : problem_.query.arguments) lanes |= undecided(argument);
  return lanes;
}

void Judge::need(Argument argument, Lanes lanes) {
  lanes &= ~(open_[argument] | news_[argument]);
  if (lanes == 0) return;
  if (news_[argument] == 0) frontier_.push_back(argument);
  news_[argument] |= lanes;
}

void Judge::explore() {
  for (const Argument argument : problem_.query.arguments) need(argument, all_lanes);
  Lanes unsettled = all_lanes;
  for (std::size_t reach = 32 + holds_.size(); !frontier_.empty(); reach *= 2) {
    while (!frontier_.empty() && grounding_.joined().size() < reach) {
      const Argument argument = frontier_.front();
      frontier_.pop_front();
      const Lanes lanes = std::exchange(news_[argument], 0) & unsettled & undecided(argument);
      if (lanes == 0) continue;
      if (!grounding_.has_joined(argument)) {
        draw(argument);
        grounding_.join(argument);
      }
      open_[argument] |= lanes;
      for (const Link& link : problem_.model.attacks_on(argument)) {
        need(link.from, lanes & worlds_.has[argument] & worlds_.has_link(link));
      }
    }
    grounding_.settle();
    unsettled = undecided_targets();
  }
}

void Judge::judge_set() {
  const auto& [model, query] = problem_;
  draw_all();
  const Labels<Lanes> set(worlds_, query.arguments);
  Lanes holds = all_lanes;
  Lanes stable = all_lanes;
  for (const Argument argument : model.graph().arguments()) {
    holds &= set.suits(worlds_, query.semantics, argument);
    stable &= set.in[argument] | set.out[argument];
  }
  holds_.front() = holds;
  if (holds == 0 || !compares_sets(query.semantics)) return;

  for (const Argument argument : model.graph().arguments()) grounding_.join(argument);
  grounding_.settle();
  Lanes grounded = all_lanes;
  for (const Argument member : query.arguments) grounded &= grounding_.labels().in[member];
  if (query.semantics == Semantics::grounded) {
    holds_.front() &= grounded;
    return;
  }
  for (const Argument argument : model.graph().arguments()) {
    open_[argument] = builds_on_grounded(query) ? undecided(argument) : worlds_.has[argument];
  }
  // Nothing is larger than a stable set, but an ideal one must also have no rival.
  refer(holds & ~(query.semantics == Semantics::ideal ? stable & grounded : stable));
}

void Judge::judge_arguments() {
  const auto& [model, query] = problem_;
  const bool reduces = builds_on_grounded(query);
  if (reduces && is_directional(query.semantics) && holds_.size() < model.size()) {
    explore();
  } else {
    draw_all();
    for (const Argument argument : model.graph().arguments()) {
      grounding_.join(argument);
      open_[argument] = worlds_.has[argument];
    }
  }
  grounding_.settle();

  // Where the grounded extension is stable, it is the only stage extension too.
  Lanes by_grounded = reduces || query.semantics == Semantics::stage ? all_lanes : 0;
  Lanes any_undecided = 0;
  for (const Argument argument : grounding_.joined()) any_undecided |= undecided(argument);
  if (!reduces) by_grounded &= ~any_undecided;
  for (const Argument argument : query.arguments) {
    holds_[places_[argument]] = grounding_.labels().in[argument] & by_grounded;
  }
  if (query.semantics == Semantics::grounded) return;
  if (!reduces) {
    refer(~by_grounded);
    return;
  }
  for (const Argument argument : grounding_.joined()) open_[argument] &= undecided(argument);
  refer(query.semantics == Semantics::stable ? any_undecided : undecided_targets());
}

void Judge::refer(Lanes lanes) {
  const Constellation& model = problem_.model;
  std::vector<Argument> candidates;
  for (const Argument argument : grounding_.joined()) {
    if ((open_[argument] & lanes) != 0) candidates.push_back(argument);
  }
  for (; lanes != 0; lanes &= lanes - 1) {
    const Lanes lane = Lanes{1} << std::countr_zero(lanes);
    referee_.start_world();
    for (const Argument argument : candidates) {
      if ((open_[argument] & lane) != 0) referee_.add(argument, marks_[argument]);
    }
    for (const Argument argument : referee_.arguments()) {
      for (const Link& link : model.attacks_on(argument)) {
        if ((worlds_.has_link(link) & open_[link.from] & lane) != 0) referee_.add(link);
      }
    }
    record(referee_.rule(), lane);
  }
}

void Judge::record(const Referee::Ruling& ruling, Lanes lane) {
  const Query& query = problem_.query;
  if (ruling.stands) {
    for (const Argument accepted : ruling.accepted) holds_[places_[accepted]] |= lane;
  } else if (query.kind == Kind::skeptical) {
    for (const Argument argument : query.arguments) {
      holds_[places_[argument]] |= worlds_.has[argument] & lane;
    }
  } else {
    for (Lanes& holds : holds_) holds &= ~lane;
  }
}

}  // namespace arguarena::probabilistic

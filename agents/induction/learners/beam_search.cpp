#include "agents/induction/learners/beam_search.hpp"

#include <utility>

namespace arguarena::induction {
namespace {

using Test = Condition::Test;

/// Once a pure body is known, none longer than this is looked for.
constexpr std::size_t long_enough = 6;

}  // namespace

bool BeamSearch::Candidate::beats(const Candidate& other) const {
  constexpr double tolerance = 1e-10;
  return entropy < other.entropy - tolerance ||
         (entropy <= other.entropy + tolerance && size > other.size);
}

BeamSearch::BeamSearch(const LearnerSetting& setting, std::size_t width)
    : setting_(setting), width_(width), tally_(setting.premises.data()) {}

std::vector<Condition> BeamSearch::best_body(std::span<const Row> rows) {
  const Dataset& data = setting_.premises.data();
  tally_.count(rows, {});
  const Count size = tally_.size();
  best_ = {tally_.disorder(tally_.totals().data(), size) / size, size,
           std::ranges::max(tally_.totals())};
  std::vector<Condition> body;
  if (found_pure()) return body;
  beam_ = {{{}, {rows.begin(), rows.end()}, all_columns(data)}};
  for (std::size_t length = 0; !beam_.empty() && (length < long_enough || !found_pure());
       ++length) {
    setting_.control.check();
    shortlist_.clear();
    improved_ = false;
    for (std::size_t parent = 0; parent < beam_.size(); ++parent) refine(parent);
    if (improved_) body = conditions_of(best_);
    beam_ = next_beam();
  }
  return body;
}

void BeamSearch::refine(std::size_t parent) {
  Body& body = beam_[parent];
  tally_.count(body.rows, body.varying);
  for (const std::uint32_t column : std::exchange(body.varying, {})) {
    const auto bins = tally_.bins(column);
    if (bins.size() < 2) continue;
    body.varying.push_back(column);
    const auto offer = [&](Test test, Code value, Code next_value, Part part) {
      consider({0, part.size, 0, parent, {test, column, value}, next_value}, part);
    };
    const bool numeric = setting_.premises.data().columns[column].numeric();
    divider_.by_value(tally_, bins, numeric, [&](Code code, Part equal, Part unequal) {
      offer(Test::equal, code, missing, equal);
      // A condition that excludes a value also tells that some rows have it.
      if (equal.size >= setting_.min_support) offer(Test::unequal, code, missing, unequal);
    });
    if (!numeric) continue;
    divider_.by_threshold(tally_, bins, [&](Code lower, Code upper, Part low, Part high) {
      offer(Test::at_most, lower, upper, low);
      offer(Test::above, lower, upper, high);
    });
  }
}

void BeamSearch::consider(Candidate candidate, Part part) {
  candidate.promise = *std::max_element(part.counts, part.counts + tally_.totals().size());
  if (candidate.promise < setting_.min_support) return;
  if (found_pure() && candidate.promise <= best_.size) return;
  const bool pure = candidate.promise == part.size;
  candidate.entropy = pure ? 0 : tally_.disorder(part.counts, part.size) / part.size;
  if (candidate.beats(best_)) {
    best_ = candidate;
    improved_ = true;
    if (pure) std::erase_if(shortlist_, [&](auto& other) { return other.promise <= best_.size; });
  }
  if (pure || (shortlist_.size() == width_ && !candidate.beats(shortlist_.back()))) return;
  const auto place = std::ranges::find_if(
      shortlist_, [&](const Candidate& other) { return !other.beats(candidate); });
  // Equal counts nearly always mean the same rows, reached in another order.
  if (place != shortlist_.end() && !candidate.beats(*place)) return;
  shortlist_.insert(place, candidate);
  if (shortlist_.size() > width_) shortlist_.pop_back();
}

std::vector<Condition> BeamSearch::conditions_of(const Candidate& candidate) const {
  Condition added = candidate.condition;
  if (added.test == Test::at_most || added.test == Test::above) {
    const Column& column = setting_.premises.data().columns[added.column];
    added = {added.test, added.column, 0,
             threshold_between(column.number(added.value), column.number(candidate.next_value))};
  }
  std::vector<Condition> conditions = beam_[candidate.parent].conditions;
  std::erase_if(conditions,
                [&](const Condition& old) { return implies(added, old, setting_.premises); });
  conditions.push_back(added);
  return conditions;
}

std::vector<BeamSearch::Body> BeamSearch::next_beam() const {
  std::vector<Body> beam;
  for (const Candidate& candidate : shortlist_) {
    const Body& parent = beam_[candidate.parent];
    Body& body = beam.emplace_back(Body{conditions_of(candidate), {}, parent.varying});
    const Condition added = body.conditions.back();
    // Without a branch, for which rows stay cannot be predicted.
    body.rows.resize(parent.rows.size());
    std::size_t kept = 0;
    for (const Row row : parent.rows) {
      body.rows[kept] = row;
      kept += setting_.premises.holds(added, row) ? 1 : 0;
    }
    body.rows.resize(kept);
  }
  return beam;
}

}  // namespace arguarena::induction

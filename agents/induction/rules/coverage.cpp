#include "agents/induction/rules/coverage.hpp"

#include <algorithm>

namespace arguarena::induction {

Coverage::Coverage(const Premises& premises, std::span<const Row> rows)
    : premises_(premises),
      pool_(rows.begin(), rows.end()),
      ranges_{{0, static_cast<std::uint32_t>(rows.size())}},
      pool_limit_(std::min<std::size_t>(128 * rows.size() + 4096, unknown - 2 * rows.size())) {}

std::span<const Row> Coverage::rows(Premise premise) {
  // A decision list is a long chain of exceptions that each leave most rows. Keeping the rows of
  // every link would take the square of its length.
  constexpr std::uint32_t links_between_kept = 32;
  if (premise >= ranges_.size()) ranges_.resize(premises_.size());
  path_.clear();
  Premise known = premise;
  for (; ranges_[known].start == unknown; known = premises_.parent(known)) path_.push_back(known);
  Range range = ranges_[known];
  std::vector<Condition> exceptions;
  for (; !path_.empty(); path_.pop_back()) {
    const Premise step = path_.back();
    const Condition& condition = premises_.last(step);
    if (condition.test == Condition::Test::unless && step != premise &&
        premises_.length(step) % links_between_kept != 0) {
      exceptions.push_back(condition);
      continue;
    }
    if (pool_.size() > pool_limit_) forget_all_but(range);
    range = ranges_[step] = filter(range, condition, exceptions);
    exceptions.clear();
  }
  return std::span(pool_).subspan(range.start, range.size);
}

Coverage::Range Coverage::filter(Range range, const Condition& condition,
                                 std::span<const Condition> exceptions) {
  const std::size_t start = pool_.size();
  pool_.resize(start + range.size);
  std::size_t end = start;
  for (const Row row : std::span(pool_).subspan(range.start, range.size)) {
    pool_[end] = row;
    end += premises_.holds(condition, row) ? 1 : 0;
  }
  pool_.resize(end);
  for (const Condition& exception : exceptions) {
    pool_.erase(std::remove_if(pool_.begin() + start, pool_.end(),
                               [&](Row row) { return !premises_.holds(exception, row); }),
                pool_.end());
  }
  return {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(pool_.size() - start)};
}

void Coverage::forget_all_but(Range& range) {
  std::fill(ranges_.begin() + 1, ranges_.end(), Range{});
  const std::uint32_t all = ranges_[always].size;
  if (range.start > all) {
    std::copy_n(pool_.begin() + range.start, range.size, pool_.begin() + all);
    range.start = all;
  }
  pool_.resize(range.start + range.size);
}

}  // namespace arguarena::induction

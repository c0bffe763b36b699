#include "core/probabilistic/engine/referee.hpp"

#include <algorithm>

#include "core/semantics/check.hpp"
#include "core/semantics/solver.hpp"

namespace arguarena::probabilistic {
namespace {

constexpr std::size_t most_known_words = 1 << 23;

/// Those of the candidates that the query accepts, given one extension. Each extension that turns
/// up speaks for all the candidates, so most need no search of their own.
std::vector<Argument> accepted_among(const Extension& candidates, Kind kind, const Solver& solver,
                                     const Extension& first) {
  const bool credulous = kind == Kind::credulous;
  std::vector<bool> witnessed(candidates.size());
  const auto hear = [&](const Extension& extension) {
    for (std::size_t place = 0; place < candidates.size(); ++place) {
      if (std::ranges::binary_search(extension, candidates[place]) == credulous) {
        witnessed[place] = true;
      }
    }
  };
  hear(first);
  std::vector<Argument> accepted;
  for (std::size_t place = 0; place < candidates.size(); ++place) {
    const Argument candidate = candidates[place];
    if (!witnessed[place]) {
      const Verdict verdict = credulous ? solver.credulous(candidate) : solver.skeptical(candidate);
      if (verdict.witness) hear(*verdict.witness);
    }
    if (witnessed[place] == credulous) accepted.push_back(candidate);
  }
  return accepted;
}

}  // namespace

void Referee::start_world() {
  arguments_.clear();
  marks_.clear();
  attacks_.clear();
  parents_.clear();
}

void Referee::add(Argument argument, bool marked) {
  numbers_[argument] = arguments_.size();
  parents_.push_back(numbers_[argument]);
  arguments_.push_back(argument);
  marks_.push_back(marked);
}

void Referee::add(const Link& link) {
  const Attack attack{numbers_[link.from], numbers_[link.to]};
  attacks_.push_back(attack);
  const std::uint32_t first = root_of(attack.from);
  const std::uint32_t second = root_of(attack.to);
  parents_[std::max(first, second)] = std::min(first, second);
}

std::uint32_t Referee::root_of(std::uint32_t number) {
  while (parents_[number] != number) number = parents_[number] = parents_[parents_[number]];
  return number;
}

std::size_t Referee::split() {
  std::uint32_t count = 0;
  homes_.resize(arguments_.size());
  for (std::uint32_t number = 0; number < arguments_.size(); ++number) {
    const std::uint32_t root = root_of(number);  // The first argument of its piece.
    const std::uint32_t home = root == number ? count++ : homes_[root].first;
    if (home == pieces_.size()) pieces_.emplace_back();
    Piece& piece = pieces_[home];
    if (root == number) {
      piece.arguments.clear();
      piece.shape.assign(1, 0);
      piece.has_mark = false;
    }
    homes_[number] = {home, piece.shape.front()++};
    piece.arguments.push_back(arguments_[number]);
    piece.shape.push_back(marks_[number] ? 1 : 0);
    piece.has_mark = piece.has_mark || marks_[number];
  }
  for (const auto& [from, to] : attacks_) {
    Shape& shape = pieces_[homes_[to].first].shape;
    shape.push_back(homes_[from].second);
    shape.push_back(homes_[to].second);
  }
  return count;
}

const Referee::Ruling& Referee::rule() {
  steps_ += static_cast<double>(arguments_.size() + attacks_.size()) / 8;
  ruling_.stands = true;
  ruling_.accepted.clear();
  const bool all_matter = query_.kind == Kind::set || query_.semantics == Semantics::stable;
  const std::size_t count = split();
  for (const Piece& piece : std::span(pieces_).first(count)) {
    if (!piece.has_mark && !all_matter) continue;
    const Ruling& part = recall(piece.shape);
    ruling_.stands = part.stands;
    if (!part.stands) break;
    for (const Argument number : part.accepted) ruling_.accepted.push_back(piece.arguments[number]);
  }
  return ruling_;
}

const Referee::Ruling& Referee::recall(const Shape& shape) {
  if (const auto found = known_.find(shape); found != known_.end()) return found->second;
  constexpr std::size_t overhead = 32;
  steps_ += 4 * static_cast<double>(overhead + shape.size());
  known_words_ += overhead + shape.size();
  if (known_words_ > most_known_words) {
    known_.clear();
    known_words_ = 0;
  }
  return known_.emplace(shape, solve(shape)).first->second;
}

Referee::Ruling Referee::solve(const Shape& shape) const {
  const Argument size = shape.front();
  Extension marked;
  for (Argument number = 0; number < size; ++number) {
    if (shape[1 + number] != 0) marked.push_back(number);
  }
  std::vector<Attack> attacks;
  for (std::size_t place = 1 + size; place < shape.size(); place += 2) {
    attacks.push_back({shape[place], shape[place + 1]});
  }
  const Graph graph(size, std::move(attacks));
  if (query_.kind == Kind::set) return {!find_flaw(graph, query_.semantics, marked, control_)};

  const Solver solver(graph, query_.semantics, control_);
  if (marked.size() == 1 && query_.semantics != Semantics::stable) {
    const bool accepted = query_.kind == Kind::credulous ? solver.is_credulous(marked.front())
                                                         : solver.is_skeptical(marked.front());
    return {true, accepted ? marked : Extension()};
  }
  const std::optional<Extension> first = solver.some_extension();
  if (!first) return {false};
  if (query_.semantics != Semantics::ideal) {
    return {true, accepted_among(marked, query_.kind, solver, *first)};
  }
  Ruling ruling;
  std::ranges::set_intersection(marked, *first, std::back_inserter(ruling.accepted));
  return ruling;
}

}  // namespace arguarena::probabilistic

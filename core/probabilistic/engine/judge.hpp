#pragma once

#include <functional>

#include "core/probabilistic/engine/grounding.hpp"
#include "core/probabilistic/engine/referee.hpp"

namespace arguarena::probabilistic {

/// Answers a query in 64 worlds at a time. Word operations settle what they can, which is most,
/// and the solver gets the rest of each world.
class Judge {
 public:
  /// Says which of the worlds have an element. It is asked about each at most once a batch.
  using Source = std::function<Lanes(Element)>;

  Judge(const Problem& problem, Source source, const Control& control);

  /// Takes the next 64 worlds. For each answer, it gives those in which the query holds.
  const std::vector<Lanes>& next_batch();
  /// How much the solver has had to do, in steps of the budget.
  double solver_steps() const { return referee_.steps(); }

 private:
  void draw(Argument argument);
  void draw_all();
  Lanes undecided(Argument argument) const;
  Lanes undecided_targets() const;
  /// Draws ever more distant attackers, in the worlds where the query's arguments are undecided.
  void explore();
  void need(Argument argument, Lanes lanes);

  void judge_set();
  void judge_arguments();
  /// Has the solver judge each of the worlds, cut down to the arguments that are open there.
  void refer(Lanes lanes);
  void record(const Referee::Ruling& ruling, Lanes lane);

  const Problem& problem_;
  Source source_;
  std::vector<bool> marks_;
  Worlds<Lanes> worlds_;
  Grounding grounding_;
  Referee referee_;
  /// The worlds in which each argument can matter to the solver.
  std::vector<Lanes> open_;
  /// The part of that which its attackers have not heard of yet.
  std::vector<Lanes> news_;
  std::deque<Argument> frontier_;
  std::vector<Lanes> holds_;
  /// Each argument's place among the query's, where it has one.
  std::vector<std::uint32_t> places_;
};

}  // namespace arguarena::probabilistic

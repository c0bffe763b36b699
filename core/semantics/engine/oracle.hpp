#pragma once

#include <memory>

#include "core/semantics/engine/goal.hpp"

namespace arguarena::engine {

class BitSearch;
class SatSearch;

/// Finds conflict-free, admissible, complete or stable sets that meet a goal. Every semantics is a
/// series of such questions.
///
/// Backtracking wins by far on small or dense graphs, and SAT on sparse or structured ones. So the
/// two take turns, and the one that looks closer to an answer gets the longer ones. Turns are
/// measured in work, not time, so a question always gets the same answer.
class Oracle {
 public:
  Oracle(const Graph& graph, Semantics base, const Context& context);
  ~Oracle();

  /// Holds for all later questions, which lets a solver simplify more than a passing goal does.
  void require(const Goal& goal);
  std::optional<Extension> find(const Goal& goal = {});

 private:
  void start(const Goal& goal);
  /// Gives each method a turn. Together they take about the given work.
  Progress take_turns(double work);
  Progress run_search(double work);
  Progress run_sat(double work);
  Extension found() const;

  const Graph& graph_;
  Semantics base_;
  const Context& context_;
  /// Kept for the methods that have not been made yet.
  Goal required_;
  std::unique_ptr<BitSearch> search_;
  std::unique_ptr<SatSearch> sat_;
  /// A stable set is also admissible, and often far easier to find, so hard questions try that too.
  std::unique_ptr<Oracle> stable_;
  bool sat_won_last_ = false;

  const Goal* goal_ = nullptr;
  bool sat_started_ = false;
  bool search_leads_ = true;
  double spent_ = 0;
  double recent_share_ = 0;
  double recent_work_ = 0;
};

/// Asks one question.
std::optional<Extension> find_set(const Graph& graph, Semantics base, const Goal& goal,
                                  const Context& context);

}  // namespace arguarena::engine

#include "core/semantics/engine/oracle.hpp"

#include "core/semantics/engine/bit_search.hpp"
#include "core/semantics/engine/encoding.hpp"

namespace arguarena::engine {
namespace {

/// The favoured method's turn is this many times as long as the other's.
constexpr double lead = 10;
constexpr double stable_share = 0.25;

/// Backtracking is favoured while it expects to end within this multiple of the work so far. Its
/// estimates run high, because the first branches are the largest. But the sparser the graph, the
/// shorter the clauses that SAT learns, and the more they prune.
double horizon(const Graph& graph) {
  const double degree = static_cast<double>(graph.attack_count()) / graph.size();
  return std::clamp(degree * degree * degree * degree / 3, 10.0, 1000.0);
}

/// In the units of BitSearch's work.
double encoding_work(const Graph& graph) {
  return 1e5 + 500.0 * graph.size() + 200.0 * static_cast<double>(graph.attack_count());
}

double conflict_work(const Graph& graph) {
  return 1e4 + 10.0 * graph.size() + 0.5 * static_cast<double>(graph.attack_count());
}

}  // namespace

Oracle::Oracle(const Graph& graph, Semantics base, const Context& context)
    : graph_(graph), base_(base), context_(context) {}

Oracle::~Oracle() = default;

void Oracle::require(const Goal& goal) {
  required_.add(goal);
  if (search_) search_->require(goal);
  if (sat_) sat_->require(goal);
  if (stable_) stable_->require(goal);
}

void Oracle::start(const Goal& goal) {
  goal_ = &goal;
  sat_started_ = false;
  search_leads_ = !sat_won_last_;
  spent_ = 0;
  recent_share_ = 0;
  recent_work_ = 0;
  if (!search_ && context_.method != Method::sat && BitSearch::suits(graph_)) {
    search_ = std::make_unique<BitSearch>(graph_, base_);
    search_->require(required_);
  }
  if (search_) search_->start(goal);
}

Progress Oracle::run_search(double work) {
  constexpr double between_checks = 1e6;
  Progress progress = Progress::unfinished;
  for (; work > 0 && progress == Progress::unfinished; work -= between_checks) {
    context_.control.check();
    progress = search_->resume(std::min(work, between_checks));
  }
  if (progress != Progress::unfinished) sat_won_last_ = false;
  return progress;
}

Progress Oracle::run_sat(double work) {
  if (!sat_) {
    sat_ = std::make_unique<SatSearch>(graph_, base_, context_.control);
    sat_->require(required_);
  }
  if (!std::exchange(sat_started_, true)) sat_->start(*goal_);
  const double conflicts = std::clamp(work / conflict_work(graph_), 20.0, 1e9);
  const Progress progress = sat_->resume(static_cast<int>(conflicts));
  if (progress != Progress::unfinished) sat_won_last_ = true;
  return progress;
}

Progress Oracle::take_turns(double work) {
  if (!search_) return run_sat(work);
  if (context_.method == Method::search) return run_search(work);
  const double share_before = search_->share_done();
  // On a small graph, backtracking wins too often to be starved by a poor estimate.
  const double search_work = search_leads_ ? work : work / (graph_.size() <= 1024 ? 3 : lead);
  const Progress progress = run_search(search_work);
  if (progress != Progress::unfinished) return progress;
  spent_ += work;
  // Recent turns count most: a search can dispose of much at once, and then get stuck.
  recent_share_ = recent_share_ / 2 + search_->share_done() - share_before;
  recent_work_ = recent_work_ / 2 + search_work;
  const double pace = recent_share_ / recent_work_;
  search_leads_ = 1 - search_->share_done() < pace * horizon(graph_) * spent_;
  if (!search_leads_) return run_sat(work);
  const bool worth_encoding = sat_ || spent_ > lead * encoding_work(graph_);
  return worth_encoding ? run_sat(work / lead) : Progress::unfinished;
}

Extension Oracle::found() const {
  return sat_won_last_ ? sat_->found() : search_->found();
}

std::optional<Extension> Oracle::find(const Goal& goal) {
  start(goal);
  const double first_turn = encoding_work(graph_);
  bool tries_stable = base_ == Semantics::admissible || base_ == Semantics::complete;
  for (double spent = 0;;) {
    const double turn = std::max(first_turn, spent / 3);
    const Progress progress = take_turns(turn);
    if (progress == Progress::found) return found();
    if (progress == Progress::exhausted) return std::nullopt;
    const bool is_first = spent == 0;
    spent += turn;
    if (!tries_stable) continue;
    if (!stable_) {
      stable_ = std::make_unique<Oracle>(graph_, Semantics::stable, context_);
      stable_->require(required_);
    }
    if (is_first) stable_->start(goal);
    const Progress shortcut = stable_->take_turns(turn * stable_share);
    if (shortcut == Progress::found) return stable_->found();
    tries_stable = shortcut == Progress::unfinished;
  }
}

std::optional<Extension> find_set(const Graph& graph, Semantics base, const Goal& goal,
                                  const Context& context) {
  Oracle oracle(graph, base, context);
  oracle.require(goal);
  return oracle.find();
}

}  // namespace arguarena::engine

#include "core/semantics/budget.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "core/semantics/engine/parts.hpp"
#include "core/semantics/grounded.hpp"

namespace arguarena {
namespace {

constexpr double unaffordable = std::numeric_limits<double>::infinity();

/// Each argument twice: as the proponent's, and after those as the opponent's. An attack can then
/// be taken from the opponent and left to the proponent, which can only help, and so gives bounds.
Graph with_both_roles(const Graph& graph) {
  std::vector<Attack> attacks;
  for (const auto [from, to] : graph.attack_list()) {
    attacks.push_back({from, graph.size() + to});
    attacks.push_back({graph.size() + from, to});
  }
  return {2 * std::size_t{graph.size()}, std::move(attacks)};
}

/// Branch and bound. While the argument is not grounded, the opponent has a strategy, and one of
/// the attacks that it uses must go. Strategies that share no attack add up to a lower bound.
class BudgetSearch {
 public:
  BudgetSearch(const Framework& framework, Argument goal, const Control& control)
      : graph_(framework.graph()),
        roles_(with_both_roles(graph_)),
        relevant_(engine::Splitter(roles_).ancestors(engine::all_arguments(roles_), {&goal, 1})),
        is_relevant_(roles_.size()),
        goal_(goal),
        control_(control),
        dropped_(graph_.attack_count()) {
    for (const Argument argument : relevant_) is_relevant_[argument] = true;
    for (const Attack attack : graph_.attack_list())
      prices_.push_back(framework.details(attack).weight);
  }

  /// Gives whether it succeeded, and then dropped() says how.
  bool run(double budget) {
    for (double left = budget; !drop_direct_attacks(left);) {
      rest_ = prices_;
      std::vector<std::size_t> options;
      if (!find_strategy(left, options)) return true;
      if (!within_reach(options, left)) options.clear();
      path_.push_back({std::move(options), {}, left});
      if (!take_next_option(left)) return false;
    }
    return true;
  }

  const std::vector<bool>& dropped() const { return dropped_; }

 private:
  struct Choice {
    std::vector<std::size_t> options;
    /// Of the options tried so far.
    std::vector<double> prices;
    double budget;
  };

  /// Marks an attack that the bound has paid for in full.
  static constexpr double paid = -1;

  std::size_t index_of(Argument from, Argument to) const {
    return *graph_.attack_index({from % graph_.size(), to % graph_.size()});
  }

  bool stands(Argument from, Argument to) const {
    if (!is_relevant_[to]) return false;
    const std::size_t index = index_of(from, to);
    return !dropped_[index] && (from < graph_.size() || rest_[index] != paid);
  }

  bool drop_direct_attacks(double budget) {
    for (const Argument attacker : graph_.attackers(goal_)) {
      const std::size_t index = index_of(attacker, goal_);
      budget -= dropped_[index] ? 0 : prices_[index];
    }
    if (budget < 0) return false;
    for (const Argument attacker : graph_.attackers(goal_))
      dropped_[index_of(attacker, goal_)] = true;
    return true;
  }

  /// Gives whether the opponent wins, and then the affordable attacks of one of its strategies.
  bool find_strategy(double budget, std::vector<std::size_t>& attacks) {
    control_.check();
    labeller_.label(roles_, relevant_,
                    [this](Argument from, Argument to) { return stands(from, to); });
    if (labeller_[goal_] == Label::in) return false;
    attacks.clear();
    std::vector<bool> reached(roles_.size());
    std::vector<Argument> claims{goal_};
    reached[goal_] = true;
    for (std::size_t next = 0; next != claims.size();) {
      const Argument claim = claims[next++];
      // An attack that cannot go, and one with few answers, keep the strategy small.
      const Argument objection = std::ranges::min(roles_.attackers(claim), {}, [&](Argument from) {
        return std::tuple(!stands(from, claim) || labeller_[from] == Label::out,
                          prices_[index_of(from, claim)] <= budget,
                          reached[from] ? 0 : roles_.attackers(from).size());
      });
      if (prices_[index_of(objection, claim)] <= budget)
        attacks.push_back(index_of(objection, claim));
      reached[objection] = true;
      for (const Argument answer : roles_.attackers(objection)) {
        if (reached[answer] || !stands(answer, objection)) continue;
        reached[answer] = true;
        claims.push_back(answer);
      }
    }
    return true;
  }

  bool within_reach(std::vector<std::size_t> attacks, double budget) {
    double bound = 0;
    do {
      if (attacks.empty()) return false;
      const double least =
          rest_[std::ranges::min(attacks, {}, [&](std::size_t attack) { return rest_[attack]; })];
      bound += least;
      if (bound > budget) return false;
      for (const std::size_t attack : attacks)
        rest_[attack] = rest_[attack] > least ? rest_[attack] - least : paid;
    } while (find_strategy(budget, attacks));
    return true;
  }

  /// An option that has failed stays in place while its siblings are tried.
  bool take_next_option(double& budget) {
    for (; !path_.empty(); path_.pop_back()) {
      Choice& choice = path_.back();
      const std::size_t tried = choice.prices.size();
      if (tried > 0) dropped_[choice.options[tried - 1]] = false;
      if (tried < choice.options.size()) {
        const std::size_t attack = choice.options[tried];
        choice.prices.push_back(std::exchange(prices_[attack], unaffordable));
        dropped_[attack] = true;
        budget = choice.budget - choice.prices.back();
        return true;
      }
      for (std::size_t option = 0; option < tried; ++option)
        prices_[choice.options[option]] = choice.prices[option];
    }
    return false;
  }

  const Graph& graph_;
  Graph roles_;
  Extension relevant_;
  std::vector<bool> is_relevant_;
  Argument goal_;
  const Control& control_;
  GroundedLabeller labeller_;
  // By attack: its weight while it may go, what the bound has left of that, and whether it is gone.
  std::vector<double> prices_;
  std::vector<double> rest_;
  std::vector<bool> dropped_;
  std::vector<Choice> path_;
};

}  // namespace

std::optional<Relaxation> accept_within_budget(const Framework& framework, Argument argument,
                                               double budget, const Control& control) {
  const Graph& graph = framework.graph();
  Relaxation relaxation;
  GroundedLabeller labeller;
  labeller.label(graph);
  if (labeller[argument] != Label::in) {
    BudgetSearch search(framework, argument, control);
    // So that weights of 0.1 and 0.2 fit a budget of 0.3.
    if (!search.run(budget * (1 + 1e-12))) return std::nullopt;
    const auto keeps = [&](Argument from, Argument to) {
      return !search.dropped()[*graph.attack_index({from, to})];
    };
    for (const Attack attack : graph.attack_list()) {
      if (keeps(attack.from, attack.to)) continue;
      relaxation.disregarded.push_back(attack);
      relaxation.weight += framework.details(attack).weight;
    }
    labeller.label(graph, graph.arguments(), keeps);
  }
  relaxation.extension = engine::as_set({labeller.extension().begin(), labeller.extension().end()});
  return relaxation;
}

}  // namespace arguarena

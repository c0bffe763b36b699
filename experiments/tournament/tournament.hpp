#pragma once

#include <optional>

#include "experiments/contender.hpp"
#include "experiments/results/statistics.hpp"
#include "experiments/topic_set.hpp"
#include "games/move.hpp"

namespace arguarena {

struct TournamentPlan {
  std::string name;
  /// Of the entry "tournament": games, episodes, knowledge and seed.
  Spec settings;
  Spec game;
  TopicSet frameworks;
  std::vector<Choice> agents;
};

/// A tournament's results. Agents are numbered as in the plan.
struct Standings {
  struct LostByForfeit {
    std::string framework;
    /// From 1, among this pairing's games on that framework.
    std::size_t game;
    Player player;
    std::string reason;
  };

  /// All the games with one agent as the proponent and another as the opponent.
  struct Pairing {
    std::size_t pro;
    std::size_t opp;
    std::array<std::uint64_t, 2> wins{};
    std::uint64_t draws = 0;
    std::vector<LostByForfeit> forfeits;
  };

  struct Standing {
    /// On the Elo scale, around 0.
    Estimate rating;
    /// Its share of the points in all its games.
    double points;
    /// As Examiner::exploitability gives it, averaged over the frameworks that have one.
    std::optional<double> exploitability;
    std::uint64_t forfeits = 0;
  };

  std::vector<Pairing> pairings;
  std::vector<Standing> agents;
};

/// A round robin. On each framework every pair plays the same openings, each from both seats.
class Tournament final : public Experiment {
 public:
  /// Throws an InputError for fewer than two agents.
  explicit Tournament(TournamentPlan plan);

  const TournamentPlan& plan() const { return plan_; }
  Standings standings(const Records& records) const;
  /// For people to read.
  ResultTable overview(const Standings& results, const Records& records) const;

  Json resolved() const override;
  std::vector<InputHash> inputs() const override;
  std::vector<std::string> programs() const override { return programs_of(plan_.agents); }
  std::vector<std::string> factors() const override;
  std::size_t run_count() const override {
    return plan_.frameworks.topics().size() * meetings_.size();
  }
  Record run(std::size_t index, const RunContext& context) const override;

  Figure figure(const Records& records) const override;
  Results results(const Records& records, const Control& control) const override;

 private:
  /// A run, on each framework. Two agents play, and swap seats from game to game. The first row
  /// then holds the proponent's points in each, and the second the games that were forfeited. One
  /// agent alone is examined.
  struct Meeting {
    std::size_t first;
    std::size_t second;
  };

  const Meeting& meeting_of(std::size_t run) const { return meetings_[run % meetings_.size()]; }
  const Topic& topic_of(std::size_t run) const {
    return plan_.frameworks.topics()[run / meetings_.size()];
  }
  std::unique_ptr<Agent> ready_agent(std::size_t agent, const Topic& topic,
                                     const Control& control) const;
  Record play(const Meeting& meeting, const Topic& topic, const Control& control) const;
  Record examine(std::size_t agent, const Topic& topic, const Control& control) const;
  /// Each agent's share of the points against each other, in percent.
  HeatMap cross_table(const Records& records) const;

  std::vector<CsvFile> files(const Standings& results) const;

  TournamentPlan plan_;
  std::vector<Meeting> meetings_;
};

ExperimentKinds::Item tournament_kind();

}  // namespace arguarena

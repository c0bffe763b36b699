#include "agents/learning/q_agent.hpp"

#include "agents/learning/q_updates.hpp"
#include "agents/learning/sparring.hpp"
#include "games/all_games.hpp"

namespace arguarena {
namespace {

class QAgent final : public RatingAgent {
 public:
  QAgent(const Spec& spec, std::uint64_t seed)
      : table_(spec.whole("memory")),
        prior_(static_cast<float>(spec.number("prior"))),
        state_of_(state_encodings()[spec.text("state")]),
        learns_backward_(spec.text("update") == "backward"),
        backward_(spec, table_, prior_, seed),
        one_step_(spec, table_, prior_, seed) {}

  Ratings rate(const Turn& turn) override {
    Ratings ratings{.meaning = "learnt value"};
    if (turn.moves.size() == 1) return ratings;
    prior_.select(turn.game, table_);
    const std::uint64_t state = state_of_(turn.game);
    for (const Move move : turn.moves)
      ratings.values.push_back(
          table_.get(QTable::key(state, move), prior_.of(turn.game, move)).own);
    return ratings;
  }

  void train(Sparring& sparring, std::uint64_t episodes, const Control& control) override {
    AllGames::visit_type(sparring.game(), [&]<class Rules>(std::type_identity<Rules>) {
      if (learns_backward_) {
        sparring.run<Rules>(backward_, episodes, control);
      } else {
        sparring.run<Rules>(one_step_, episodes, control);
      }
    });
  }

  void for_each_value(const std::function<void(std::uint64_t, double)>& visit) const override {
    for (const auto& [key, returns] : table_.entries()) visit(key, returns.own);
    prior_.for_each_value(visit);
  }

  void restore_value(std::uint64_t key, double value) override {
    table_.entry(key, {}).own = static_cast<float>(value);
  }

 private:
  QTable table_;
  MovePrior prior_;
  StateEncoding state_of_;
  bool learns_backward_;
  BackwardUpdate backward_;
  OneStepUpdate one_step_;
};

}  // namespace

AgentEntry q_entry() {
  std::vector<Parameter> parameters{
      Parameter::choice("state", state_encodings().names(), "What it sees of the game"),
      Parameter::choice("update", {"backward", "one-step"},
                        "From both sides' moves, or by the textbook"),
      Parameter::number("alpha", 0.5, 0, 1, "Learning rate"),
      Parameter::number("gamma", 0.9, 0, 1, "Discount for each later choice"),
      Parameter::number("epsilon", 0.05, 0, 1, "Chance of a random move in training"),
      Parameter::number(
          "prior", 0.2, 0, 1,
          "Share of a move's usual return that a new entry starts at, in backward updates"),
      Parameter::number("lambda", 0.1, 0, 1,
                        "Weight of what really followed, in backward updates")};
  Schedule::describe(parameters, {"alpha", "gamma", "epsilon"});
  parameters.push_back(Parameter::whole("memory", 2048, 1, 1 << 24, "The table's budget in MB"));
  return {
      {"q", "Tabular Q-learning", std::move(parameters)},
      {.make = make_from_spec<QAgent>, .learns = AgentType::Learns::by_training, .tabular = true}};
}

}  // namespace arguarena

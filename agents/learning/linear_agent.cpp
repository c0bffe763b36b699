#include "agents/learning/linear_agent.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/support/error.hpp"

namespace arguarena {
namespace {

class LinearAgent final : public RatingAgent {
 public:
  explicit LinearAgent(const Spec& spec)
      : alpha_(spec.number("alpha")),
        gamma_(spec.number("gamma")),
        epsilon_(spec.number("epsilon")),
        lambda_(spec.number("lambda")) {}

  Ratings rate(const Turn& turn) override {
    Ratings ratings{.meaning = "learnt value"};
    if (features_.size() < turn.moves.size()) features_.resize(turn.moves.size());
    for (std::size_t place = 0; place < turn.moves.size(); ++place) {
      turn.control.check();
      turn.game.describe_features(turn.moves[place], features_[place]);
      ratings.values.push_back(value_of(features_[place]));
    }
    return ratings;
  }

  Move choose(const Turn& turn) override {
    if (!training_ || turn.moves.size() == 1) return Agent::choose(turn);
    const Ratings ratings = rate(turn);
    const bool explores = turn.random.chance(epsilon_);
    const Move move =
        explores ? turn.random.pick(turn.moves) : turn.random.pick(ratings.best_of(turn.moves));
    remember(turn, ratings, move, !explores);
    return move;
  }

  void begin(const Game& /*game*/, std::optional<Player> /*seat*/, Phase phase) override {
    training_ = phase == Phase::training;
    choices_.clear();
  }

  void observe(const Turn& turn, Move move) override {
    if (training_ && turn.moves.size() > 1) remember(turn, rate(turn), move, true);
  }

  /// Goes backwards, as the table does, and takes one side's gain to be the other's loss.
  void finish(const Game& /*game*/, const Rewards& rewards) override {
    Rewards targets = rewards;
    for (; !choices_.empty(); choices_.pop_back()) {
      const Choice& choice = choices_.back();
      double& own = targets[seat_of(choice.player)];
      fit(choice.features, own);
      own = gamma_ * std::lerp(choice.best_value, own, choice.meant ? lambda_ : 0);
      targets[seat_of(other(choice.player))] = -own;
    }
    training_ = false;
  }

  void for_each_value(const std::function<void(std::uint64_t, double)>& visit) const override {
    for (std::size_t index = 0; index < weights_.size(); ++index) visit(index, weights_[index]);
  }

  void restore_value(std::uint64_t key, double value) override {
    constexpr std::uint64_t most_features = 1 << 16;
    if (key >= most_features) throw InputError("a linear policy has no feature of this number");
    make_room(key + 1);
    weights_[key] = value;
  }

 private:
  struct Choice {
    std::vector<float> features;
    double best_value;
    Player player;
    bool meant;
  };

  void make_room(std::size_t count) {
    if (weights_.size() >= count) return;
    weights_.resize(count);
    squared_gradients_.resize(count, 1);
  }

  double value_of(const std::vector<float>& features) {
    make_room(features.size());
    return std::inner_product(features.begin(), features.end(), weights_.begin(), 0.0);
  }

  void remember(const Turn& turn, const Ratings& ratings, Move move, bool meant) {
    const auto place = std::ranges::find(turn.moves, move) - turn.moves.begin();
    choices_.push_back(
        {features_[place], std::ranges::max(ratings.values), turn.game.player(), meant});
  }

  /// AdaGrad (Duchi, Hazan and Singer 2011): rare features keep large steps, and common ones
  /// settle.
  void fit(const std::vector<float>& features, double target) {
    const double error = target - value_of(features);
    for (std::size_t index = 0; index < features.size(); ++index) {
      if (features[index] == 0) continue;
      const double gradient = error * features[index];
      squared_gradients_[index] += gradient * gradient;
      weights_[index] += alpha_ * gradient / std::sqrt(squared_gradients_[index]);
    }
  }

  double alpha_;
  double gamma_;
  double epsilon_;
  double lambda_;
  bool training_ = false;
  std::vector<double> weights_;
  std::vector<double> squared_gradients_;
  /// Of each legal move, from the last call of rate().
  std::vector<std::vector<float>> features_;
  std::vector<Choice> choices_;
};

}  // namespace

AgentEntry linear_entry() {
  return {{"linear",
           "Learns weights for the features of a move, and plays on unseen frameworks",
           {Parameter::number("alpha", 0.2, 0, 1, "Learning rate, before it adapts"),
            Parameter::number("gamma", 0.98, 0, 1, "Discount for each later choice"),
            Parameter::number("epsilon", 0.2, 0, 1, "Chance of a random move in training"),
            Parameter::number("lambda", 0.7, 0, 1, "Weight of what really followed")}},
          {.make = make_from_spec<LinearAgent>, .learns = AgentType::Learns::by_training}};
}

}  // namespace arguarena

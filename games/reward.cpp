#include "games/reward.hpp"

namespace arguarena {
namespace {

struct Weight {
  const char* name;
  double Reward::* member;
  const char* help;
};

constexpr std::array<Weight, 7> weights{{
    {"win", &Reward::win, "For a win"},
    {"loss", &Reward::loss, "For a loss"},
    {"draw", &Reward::draw, "For a draw"},
    {"per-grounded", &Reward::per_grounded, "To the winner, for each of its grounded arguments"},
    {"per-move", &Reward::per_move, "For each of the player's moves"},
    {"per-contradiction", &Reward::per_contradiction, "For each self-contradiction in a debate"},
    {"per-focus-change", &Reward::per_focus_change, "For each change of focus in a debate"},
}};

Reward read_weights(const Spec& spec) {
  Reward reward;
  for (const Weight& weight : weights) reward.*weight.member = spec.number(weight.name);
  return reward;
}

Registry<Reward (*)(const Spec&)>::Item preset(const char* name, const char* summary,
                                               const Reward& defaults) {
  constexpr double largest = 1000;
  Entry entry{name, summary};
  for (const Weight& weight : weights) {
    entry.parameters.push_back(
        Parameter::number(weight.name, defaults.*weight.member, -largest, largest, weight.help));
  }
  return {entry, read_weights};
}

}  // namespace

const Registry<Reward (*)(const Spec&)>& rewards() {
  static const Registry<Reward (*)(const Spec&)> registry(
      "reward",
      {preset("grounded", "1 + 0.1 g for a win with g grounded arguments, -1 for a loss",
              {.per_grounded = 0.1}),
       preset("grounded-count", "g for a win, 0 for a loss",
              {.win = 0, .loss = 0, .per_grounded = 1}),
       preset("outcome", "1 for a win, -1 for a loss", {}),
       preset("coherent",
              "As outcome, less a little for moves, contradictions and changes of focus",
              {.per_move = -0.01, .per_contradiction = -0.05, .per_focus_change = -0.02})});
  return registry;
}

Reward make_reward(const Spec& spec) {
  return rewards()[spec](spec);
}

}  // namespace arguarena

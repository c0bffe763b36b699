#include "tests/core/probabilistic/all_worlds.hpp"

#include <algorithm>
#include <sstream>

#include "core/formats/apx.hpp"
#include "core/framework/builder.hpp"
#include "core/probabilistic/wording.hpp"
#include "core/semantics/explanation.hpp"
#include "tests/core/semantics/brute_force.hpp"
#include "tests/support/frameworks.hpp"

namespace arguarena::test {

using probabilistic::Kind;

Framework random_uncertain_framework(Random& random, Argument most_arguments, int most_uncertain) {
  const Graph graph = random_graph(random, most_arguments);
  const double uncertain_arguments = random.chance(0.4) ? 0 : 0.5;
  const auto draw = [&](double uncertain) {
    if (random.chance(uncertain) && most_uncertain-- > 0) return (1 + random.below(99)) / 100.0;
    return random.chance(0.07) ? 0.0 : 1.0;
  };
  FrameworkBuilder builder;
  for (const Argument argument : graph.arguments()) {
    builder.add_argument("a" + std::to_string(argument),
                         {.probability = draw(uncertain_arguments)});
  }
  std::vector<Attack> attacks = graph.attack_list();
  random.shuffle(attacks);
  for (const Attack attack : attacks) builder.add_attack(attack, {.probability = draw(0.8)});
  return std::move(builder).build();
}

std::string show(const Framework& framework, const probabilistic::Query& query) {
  std::ostringstream text;
  text << name_of(query.semantics) << ' ' << name_of(query.kind) << ' '
       << describe_set(framework, query.arguments) << '\n';
  write_apx(framework, text);
  return text.str();
}

AllWorlds::AllWorlds(const Framework& framework) {
  const std::vector<Attack> all_attacks = framework.graph().attack_list();
  Extension present;
  std::vector<Attack> attacks;
  const auto choose = [&](std::size_t next, double weight, const auto& self) -> void {
    if (weight == 0) return;
    if (next < framework.size()) {
      const double probability = framework.details(static_cast<Argument>(next)).probability;
      self(next + 1, weight * (1 - probability), self);
      present.push_back(next);
      self(next + 1, weight * probability, self);
      present.pop_back();
    } else if (next < framework.size() + all_attacks.size()) {
      const Attack attack = all_attacks[next - framework.size()];
      const auto from = std::ranges::find(present, attack.from);
      const auto to = std::ranges::find(present, attack.to);
      const bool possible = from != present.end() && to != present.end();
      const double probability = possible ? framework.details(attack).probability : 0;
      self(next + 1, weight * (1 - probability), self);
      attacks.push_back({static_cast<Argument>(from - present.begin()),
                         static_cast<Argument>(to - present.begin())});
      self(next + 1, weight * probability, self);
      attacks.pop_back();
    } else {
      add_world(present, attacks, weight);
    }
  };
  choose(0, 1, choose);
}

void AllWorlds::add_world(const Extension& present, const std::vector<Attack>& attacks,
                          double weight) {
  const BruteForce world(Graph(present.size(), attacks));
  for (const Semantics semantics : all_semantics) {
    std::vector<Extension> extensions = world.extensions(semantics);
    std::vector<std::size_t> holders(present.size());
    for (Extension& extension : extensions) {
      for (Argument& member : extension) {
        ++holders[member];
        member = present[member];
      }
      totals_[{semantics, Kind::set, extension}] += weight;
    }
    for (std::size_t place = 0; place < present.size(); ++place) {
      if (holders[place] > 0) totals_[{semantics, Kind::credulous, {present[place]}}] += weight;
      if (holders[place] < extensions.size()) continue;
      totals_[{semantics, Kind::skeptical, {present[place]}}] += weight;
    }
  }
}

std::vector<double> AllWorlds::answers(const probabilistic::Query& query) const {
  const auto total = [&](const Extension& arguments) {
    const auto found = totals_.find({query.semantics, query.kind, arguments});
    return found == totals_.end() ? 0 : found->second;
  };
  if (query.kind == Kind::set) return {total(query.arguments)};
  std::vector<double> each;
  each.reserve(query.arguments.size());
  for (const Argument argument : query.arguments) each.push_back(total({argument}));
  return each;
}

std::vector<Extension> AllWorlds::possible_sets(Semantics semantics) const {
  std::vector<Extension> sets;
  for (const auto& [key, total] : totals_) {
    const auto& [its_semantics, kind, set] = key;
    if (its_semantics == semantics && kind == Kind::set) sets.push_back(set);
  }
  return sets;
}

}  // namespace arguarena::test

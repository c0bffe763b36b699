#include "core/framework/generators.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/core.h>

#include "core/support/error.hpp"

namespace arguarena {
namespace {

constexpr double usual_degree = 2.5;

void check_size(Argument arguments, double attacks) {
  if (arguments <= max_arguments && attacks <= max_attacks) return;
  throw InputError(fmt::format("a framework holds at most {} arguments and {} attacks",
                               max_arguments, max_attacks));
}

double degree_within(const Spec& family, Shape shape, double most) {
  if (!shape.degree) return std::min(usual_degree, most);
  if (*shape.degree <= most) return *shape.degree;
  throw InputError(fmt::format("{} with {} arguments allows a degree of at most {:.4g}, not {}",
                               family.name(), shape.arguments, std::floor(most * 1e3) / 1e3,
                               *shape.degree));
}

/// Visits each number below the count with the given chance. It jumps over the misses, so the
/// time depends on the hits alone (Batagelj and Brandes 2005).
template <class Visit>
void for_each_hit(std::uint64_t count, double chance, Random& random, Visit visit) {
  if (chance <= 0) return;
  const double log_miss = std::log1p(-std::min(chance, 1.0));
  for (std::uint64_t next = 0;; ++next) {
    const double misses = std::floor(std::log1p(-random.real()) / log_miss);
    if (misses >= static_cast<double>(count - next)) return;
    next += static_cast<std::uint64_t>(misses);
    visit(next);
  }
}

/// Draws among the ordered pairs of distinct arguments.
std::vector<Attack> random_pairs(Argument size, double chance, Random& random) {
  std::vector<Attack> attacks;
  const std::uint64_t others = size - 1;
  for_each_hit(size * others, chance, random, [&](std::uint64_t pair) {
    const auto from = static_cast<Argument>(pair / others);
    const auto other = static_cast<Argument>(pair % others);
    attacks.push_back({from, other < from ? other : other + 1});
  });
  return attacks;
}

Attack either_way(Argument first, Argument second, Random& random) {
  return random.chance(0.5) ? Attack{first, second} : Attack{second, first};
}

/// Rounds up or down at random, which keeps the mean.
Argument round_randomly(double number, Random& random) {
  return static_cast<Argument>(number + random.real());
}

std::vector<Attack> random_family(const Spec& family, Shape shape, Random& random) {
  const double degree = degree_within(family, shape, shape.arguments - 1);
  return random_pairs(shape.arguments, degree / (shape.arguments - 1), random);
}

std::vector<Attack> acyclic(const Spec& family, Shape shape, Random& random) {
  const double most = (shape.arguments - 1) / 2.0;
  const double degree = degree_within(family, shape, most);
  std::vector<Attack> attacks = random_pairs(shape.arguments, degree / most, random);
  std::vector<Argument> rank(shape.arguments);
  std::iota(rank.begin(), rank.end(), 0);
  random.shuffle(rank);
  std::erase_if(attacks, [&](Attack attack) { return rank[attack.from] < rank[attack.to]; });
  return attacks;
}

std::vector<Attack> small_world(const Spec& family, Shape shape, Random& random) {
  const Argument size = shape.arguments;
  const Argument farthest = (size - 1) / 2;
  const double degree = degree_within(family, shape, farthest);
  const auto link = [](Argument first, Argument second) {
    return std::uint64_t{std::min(first, second)} << 32 | std::max(first, second);
  };
  std::vector<Attack> attacks;
  boost::unordered_flat_set<std::uint64_t> links;
  for (Argument from = 0; from < size; ++from) {
    for (Argument step = round_randomly(degree, random); step > 0; --step) {
      attacks.push_back({from, (from + step) % size});
      links.insert(link(from, attacks.back().to));
    }
  }
  const double rewire = family.number("rewire");
  for (Attack& attack : attacks) {
    const Argument other = random.chance(rewire) ? random.below(size) : attack.from;
    if (other != attack.from && links.insert(link(attack.from, other)).second) {
      links.erase(link(attack.from, attack.to));
      attack.to = other;
    }
    attack = either_way(attack.from, attack.to, random);
  }
  return attacks;
}

std::vector<Attack> scale_free(const Spec& family, Shape shape, Random& random) {
  const Argument size = shape.arguments;
  const double degree = degree_within(family, shape, (size - 1) / 2.0);
  std::vector<Attack> attacks;
  std::vector<Argument> ends{0};  // Each argument once, and once more for each of its links.
  std::vector<Argument> linked_to(size, 0);
  for (Argument added = 1; added < size; ++added) {
    // The first arguments find few partners, and later ones make up for it.
    const double owed = degree * size - static_cast<double>(attacks.size());
    const double share = std::max(owed, 0.0) / (size - added);
    const Argument links = std::min(added, round_randomly(share, random));
    const std::size_t older = ends.size();
    for (Argument made = 0; made < links;) {
      const Argument partner = links == added ? made : ends[random.below(older)];
      if (std::exchange(linked_to[partner], added) == added) continue;
      attacks.push_back(either_way(added, partner, random));
      ends.push_back(partner);
      ++made;
    }
    ends.insert(ends.end(), links + 1, added);
  }
  return attacks;
}

std::vector<Attack> grid(const Spec& family, Shape shape, Random& random) {
  const Argument size = shape.arguments;
  auto columns = static_cast<Argument>(family.whole("columns"));
  if (columns == 0) columns = static_cast<Argument>(std::ceil(std::sqrt(size)));
  std::vector<Attack> neighbours;
  for (Argument cell = 0; cell < size; ++cell) {
    if ((cell + 1) % columns != 0 && cell + 1 < size) neighbours.push_back({cell, cell + 1});
    if (cell + columns < size) neighbours.push_back({cell, cell + columns});
  }
  const auto pairs = static_cast<double>(neighbours.size());
  const double degree = degree_within(family, shape, 2 * pairs / size);
  std::vector<Attack> attacks;
  for (const auto [first, second] : neighbours) {
    const Argument count = round_randomly(degree * size / pairs, random);
    if (count >= 1) attacks.push_back(either_way(first, second, random));
    if (count >= 2) attacks.push_back({attacks.back().to, attacks.back().from});
  }
  return attacks;
}

/// Groups of consecutive arguments, dense inside. For each group but the first, attacking_groups
/// names the earlier ones that attack it. A degree scales both densities alike.
template <class AttackingGroups>
std::vector<Attack> grouped(const Spec& family, Shape shape, Random& random,
                            AttackingGroups attacking_groups) {
  auto width = static_cast<Argument>(family.whole("size"));
  if (width == 0)
    width = std::min(125U, static_cast<Argument>(std::ceil(2 * std::sqrt(shape.arguments))));
  const auto size_of = [&](Argument group) -> std::uint64_t {
    return std::min(width, shape.arguments - group * width);
  };
  const Argument groups = (shape.arguments - 1) / width + 1;
  double density = family.number("density");
  double link = family.number("link");
  std::vector<Attack> links;
  double expected = 0;
  for (Argument group = 0; group < groups; ++group) {
    expected += density * static_cast<double>(size_of(group) * (size_of(group) - 1));
    if (group == 0) continue;
    for (const Argument source : attacking_groups(group)) {
      links.push_back({source, group});
      expected += link * static_cast<double>(width * size_of(group));
    }
  }
  if (shape.degree && expected > 0) {
    const double degree = expected / shape.arguments;
    const double scale = degree_within(family, shape, degree / std::max(density, link)) / degree;
    density *= scale;
    link *= scale;
  } else {
    check_size(shape.arguments, expected);
  }
  std::vector<Attack> attacks;
  for (Argument group = 0; group < groups; ++group) {
    for (const Attack attack : random_pairs(size_of(group), density, random)) {
      attacks.push_back({group * width + attack.from, group * width + attack.to});
    }
  }
  for (const Attack groups_linked : links) {
    for_each_hit(width * size_of(groups_linked.to), link, random, [&](std::uint64_t pair) {
      attacks.push_back({static_cast<Argument>(groups_linked.from * width + pair % width),
                         static_cast<Argument>(groups_linked.to * width + pair / width)});
    });
  }
  return attacks;
}

std::vector<Attack> components(const Spec& family, Shape shape, Random& random) {
  const double sources = family.number("sources");
  return grouped(family, shape, random, [&](Argument group) {
    std::vector<Argument> earlier;
    for_each_hit(group, sources / group, random,
                 [&](std::uint64_t source) { earlier.push_back(static_cast<Argument>(source)); });
    return earlier;
  });
}

std::vector<Attack> communities(const Spec& family, Shape shape, Random& random) {
  return grouped(family, shape, random, [](Argument group) { return std::array{(group - 1) / 2}; });
}

std::vector<Parameter> group_parameters(double link, std::vector<Parameter> more = {}) {
  more.insert(
      more.begin(),
      {Parameter::whole("size", 0, 0, max_arguments, "Arguments in a group, or 0 for up to 125"),
       Parameter::number("density", 0.5, 0, 1, "Chance of an attack in a group, without a degree"),
       Parameter::number("link", link, 0, 1, "The same, from one group to another")});
  return more;
}

}  // namespace

const Registry<Generator>& families() {
  static const Registry<Generator> registry(
      "family",
      {{{"random", "Each attack between distinct arguments is equally likely (Erdős–Rényi)"},
        random_family},
       {{"acyclic", "Random attacks that follow a hidden order, so there is no cycle"}, acyclic},
       {{"small-world",
         "A ring of near neighbours with some far links (Watts–Strogatz)",
         {Parameter::number("rewire", 0.1, 0, 1, "Chance that a link moves elsewhere")}},
        small_world},
       {{"scale-free", "New arguments prefer well-connected ones (Barabási–Albert)"}, scale_free},
       {{"grid",
         "Neighbours in a rectangle attack one way or both",
         {Parameter::whole("columns", 0, 0, max_arguments, "Width, or 0 for a square")}},
        grid},
       {{"components", "Many dense components, each attacked by some earlier ones",
         group_parameters(0.1, {Parameter::number("sources", 2, 0, 1000,
                                                  "Mean number of components that attack one")})},
        components},
       {{"communities", "A binary tree of dense communities, each attacked by its parent",
         group_parameters(0.2)},
        communities}});
  return registry;
}

Framework generate(const Spec& family, Shape shape, std::uint64_t seed) {
  check_size(shape.arguments, shape.arguments * shape.degree.value_or(usual_degree));
  if (shape.arguments < 2) return Framework(Graph(shape.arguments, {}));
  Random random(seed);
  return Framework(Graph(shape.arguments, families()[family](family, shape, random)));
}

}  // namespace arguarena

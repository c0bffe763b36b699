#include "core/probabilistic/engine/diagram.hpp"

#include <algorithm>

#include <bdd.h>

// The C++ half of the header renames these for its own class, which we do not use.
#undef bdd_init
#undef bdd_ithvar

namespace arguarena::probabilistic {
namespace {

/// A node takes 20 bytes, and an entry of the caches 144. BuDDy's counts overflow at 21 million.
constexpr int most_nodes = 20'000'000;
constexpr double most_cache_entries = 3e6;

std::timed_mutex in_use;

/// Takes BuDDy's work from the budget. It is global, because BuDDy's hooks take no context.
struct Meter {
  Budget* budget = nullptr;
  unsigned ticks = 0;
  long nodes_charged = 0;

  void tick() {
    if (++ticks == 4096) charge();
  }

  void charge() {
    if (budget == nullptr) return;
    bddStat counts;
    bdd_stats(&counts);
    const long made = counts.produced - std::exchange(nodes_charged, counts.produced);
    const double steps = static_cast<double>(made + std::exchange(ticks, 0)) / 2;
    const bool affordable = steps <= budget->left();
    budget->spend(std::min(steps, budget->left()));
    if (!affordable) Budget::refuse();
  }
} meter;

}  // namespace

#ifdef ARGUARENA_METER_BUDDY
// Once its cache overflows, one operation can run for hours on nodes that exist already, and so
// never reach a hook. But each of its steps asks for a node, and the linker sends that call here.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" int __real_bdd_makenode(unsigned level, int low, int high);
extern "C" int __wrap_bdd_makenode(unsigned level, int low, int high) {
  meter.tick();
  return __real_bdd_makenode(level, low, high);
}
// NOLINTEND(readability-identifier-naming)
#endif

Diagram::Diagram(int root) : root_(root) {
  meter.tick();
  if (root >= 2) bdd_addref(root);
}

Diagram::~Diagram() {
  if (root_ >= 2) bdd_delref(root_);
}

Diagram Diagram::operator~() const {
  return Diagram(bdd_not(root_));
}

Diagram Diagram::operator&(const Diagram& other) const {
  return Diagram(bdd_and(root_, other.root_));
}

Diagram Diagram::operator|(const Diagram& other) const {
  return Diagram(bdd_or(root_, other.root_));
}

Diagram Diagram::equals(const Diagram& other) const {
  return Diagram(bdd_biimp(root_, other.root_));
}

Diagram Diagram::without(const Diagram& other) const {
  return Diagram(bdd_apply(root_, other.root_, bddop_diff));
}

Diagram Diagram::and_exists(const Diagram& other, const Diagram& variables) const {
  return Diagram(bdd_appex(root_, other.root_, bddop_and, variables.root_));
}

Diagram Diagram::given(const Diagram& values) const {
  return Diagram(bdd_restrict(root_, values.root_));
}

Diagram Diagram::choose(const Diagram& first, const Diagram& second) const {
  return Diagram(bdd_ite(root_, first.root_, second.root_));
}

DiagramSpace::DiagramSpace(std::vector<Odds> variables, Budget& budget)
    : lock_(in_use, std::defer_lock), variables_(std::move(variables)) {
  if (variables_.size() > most_variables) Budget::refuse();
  while (!lock_.try_lock_for(std::chrono::milliseconds(20))) budget.control().check();
  const int count = std::max(1, static_cast<int>(variables_.size()));
  const auto cache = static_cast<int>(std::clamp(budget.left() / 10, 1e3, most_cache_entries));
  if (bdd_init(3 * cache + 5 * count, cache) != 0) throw std::bad_alloc();
  bdd_setvarnum(count);
  bdd_setmaxnodenum(most_nodes);
  bdd_setmaxincrease(most_nodes);
  // Each collection empties the caches, so the table should rather grow.
  bdd_setminfreenodes(75);

  // BuDDy 2.4 reserves a slot of its stack of results before it fills it, and a collection in
  // between follows whatever is there. One operation through all variables fills every slot.
  int all = 1;
  for (int number = count - 1; number >= 0; --number) all = bdd_and(bdd_ithvar(number), all);
  bdd_not(all);

  // The default hooks print and exit. Ours throw through BuDDy, which is only shut down after that.
  bdd_error_hook([](int /*code*/) { Budget::refuse(); });
  bdd_gbc_hook([](int before, bddGbcStat* table) {
    if (before != 0) {
      meter.charge();
    } else if (table->nodes > most_nodes / 10 * 9 && table->freenodes < table->nodes / 5) {
      Budget::refuse();
    }
  });
  meter = {&budget};
}

DiagramSpace::~DiagramSpace() {
  bdd_done();
  meter = {};
}

Diagram DiagramSpace::variable(std::size_t number) {
  return Diagram(bdd_ithvar(static_cast<int>(number)));
}

std::vector<Chance> DiagramSpace::chances(std::span<const Diagram> functions) {
  meter.charge();
  std::vector<Chance> known{0, 1};
  std::vector<std::uint32_t> places(bdd_getallocnum());
  const auto place_of = [&](int node, const auto& self) -> std::uint32_t {
    if (node < 2) return node;
    if (places[node] != 0) return places[node];
    const std::uint32_t low = self(bdd_low(node), self);
    const std::uint32_t high = self(bdd_high(node), self);
    const Odds& odds = variables_[bdd_var(node)];
    known.push_back(odds.no * known[low] + odds.yes * known[high]);
    return places[node] = known.size() - 1;
  };
  std::vector<Chance> result;
  for (const Diagram& function : functions) {
    const std::uint32_t place = place_of(function.root_, place_of);
    result.push_back(known[place]);
  }
  return result;
}

}  // namespace arguarena::probabilistic

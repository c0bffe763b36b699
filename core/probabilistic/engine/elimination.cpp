#include "core/probabilistic/engine/elimination.hpp"

#include <algorithm>
#include <cmath>

#include "core/probabilistic/engine/orders.hpp"

namespace arguarena::probabilistic {
namespace {

constexpr std::size_t most_neighbours = 22;
constexpr double most_cells = 50e6;
constexpr double products_per_step = 40;

enum State : std::uint32_t { absent, unattacked, attacked };

/// An argument, by its place in the order. Until a table has an attack on it, it has two states.
struct Axis {
  std::uint32_t place;
  std::uint32_t states;
};

/// For each choice of states, the chance of the attacks and arguments that the table has taken in.
struct Table {
  /// By rising place. The first one varies fastest.
  std::vector<Axis> axes;
  /// Empty in a rehearsal.
  std::vector<Chance> cells;

  double size() const {
    double product = 1;
    for (const Axis& axis : axes) product *= axis.states;
    return product;
  }
};

/// A cell of each factor, and the cell of the product that they add to.
struct Meeting {
  std::uint32_t first = 0;
  std::uint32_t second = 0;
  std::uint32_t product = 0;
};

/// How one argument's states combine, where a table without the argument has 1 state. Factors must
/// agree on its presence, and it is attacked if either says so. To close it keeps only the worlds
/// in which it is absent or attacked, and leaves it out of the product.
std::vector<Meeting> meetings_of(std::uint32_t first_states, std::uint32_t second_states,
                                 bool closing) {
  std::vector<Meeting> meetings;
  for (std::uint32_t first = 0; first < first_states; ++first) {
    for (std::uint32_t second = 0; second < second_states; ++second) {
      const bool shared = first_states > 1 && second_states > 1;
      const std::uint32_t state = std::max(first, second);
      if (shared && (first == absent) != (second == absent)) continue;
      if (!closing || state != unattacked) meetings.push_back({first, second, closing ? 0 : state});
    }
  }
  return meetings;
}

/// Every meeting of the list with every one of another axis.
void extend(std::vector<Meeting>& list, const std::vector<Meeting>& axis, Meeting strides) {
  std::vector<Meeting> longer;
  longer.reserve(list.size() * axis.size());
  for (const Meeting& step : axis) {
    for (const Meeting& start : list) {
      longer.push_back({start.first + step.first * strides.first,
                        start.second + step.second * strides.second,
                        start.product + step.product * strides.product});
    }
  }
  list = std::move(longer);
}

/// Bucket elimination (Dechter). A rehearsal goes through the same steps with no cells.
class Elimination {
 public:
  Elimination(const Constellation& model, const Order& order, bool rehearsal,
              const Control& control)
      : rehearsal_(rehearsal), control_(control), buckets_(order.size()) {
    std::vector<std::uint32_t> places(order.size());
    for (std::uint32_t place = 0; place < order.size(); ++place) {
      places[order[place]] = place;
      const Odds& presence = model.presence()[order[place]];
      file({{{place, 2}}, {presence.no, presence.yes}});
    }
    for (const auto& [from, to, probability] : model.links()) {
      file(table_of(places[from], places[to], Odds::of(probability)));
    }
  }

  /// Gives false once it has cost more than the bound.
  bool run(double most_steps) {
    for (std::vector<Table>& bucket : buckets_) {
      std::ranges::sort(bucket, {}, &Table::size);
      Table product{{}, {1}};
      for (Table& table : bucket) {
        Table next = multiply(product, table, &table == &bucket.back());
        if (steps_ > most_steps || cells_ + product.size() + next.size() > most_cells) return false;
        cells_ -= table.size();
        table = {};
        product = std::move(next);
      }
      file(std::move(product));
    }
    return true;
  }

  double steps() const { return steps_; }
  Chance result() const { return result_; }

 private:
  static Table table_of(std::uint32_t from, std::uint32_t to, const Odds& attack) {
    if (from == to) return {{{to, 3}}, {1, attack.no, attack.yes}};
    if (to < from) return {{{to, 3}, {from, 2}}, {1, 1, 0, 1, attack.no, attack.yes}};
    return {{{from, 2}, {to, 3}}, {1, 1, 1, attack.no, 0, attack.yes}};
  }

  void file(Table table) {
    if (!table.axes.empty()) {
      cells_ += table.size();
      buckets_[table.axes.front().place].push_back(std::move(table));
    } else if (!rehearsal_) {
      result_ *= table.cells.front();
    }
  }

  /// It closes the first argument, if asked to.
  Table multiply(const Table& first, const Table& second, bool closing) {
    Table product;
    std::vector<Meeting> inner(1);
    std::vector<Meeting> outer(1);
    Meeting strides{1, 1, 1};
    double products = 1;
    auto left = first.axes.begin();
    auto right = second.axes.begin();
    constexpr std::uint32_t none = ~std::uint32_t{0};
    for (; left != first.axes.end() || right != second.axes.end(); closing = false) {
      const std::uint32_t left_place = left == first.axes.end() ? none : left->place;
      const std::uint32_t right_place = right == second.axes.end() ? none : right->place;
      const std::uint32_t place = std::min(left_place, right_place);
      const std::uint32_t left_states = left_place == place ? left++->states : 1;
      const std::uint32_t right_states = right_place == place ? right++->states : 1;
      const std::vector<Meeting> meetings = meetings_of(left_states, right_states, closing);
      if (!rehearsal_) extend(products < 1000 ? inner : outer, meetings, strides);
      products *= static_cast<double>(meetings.size());
      strides.first *= left_states;
      strides.second *= right_states;
      if (closing) continue;
      product.axes.push_back({place, std::max(left_states, right_states)});
      strides.product *= product.axes.back().states;
    }
    steps_ += 2 + products / products_per_step;
    if (!rehearsal_) fill(product, first, second, outer, inner);
    return product;
  }

  void fill(Table& product, const Table& first, const Table& second,
            const std::vector<Meeting>& outer, const std::vector<Meeting>& inner) const {
    product.cells.resize(static_cast<std::size_t>(product.size()));
    for (const Meeting& start : outer) {
      control_.check();
      const Chance* left = first.cells.data() + start.first;
      const Chance* right = second.cells.data() + start.second;
      Chance* sums = product.cells.data() + start.product;
      for (const Meeting& at : inner) sums[at.product] += left[at.first] * right[at.second];
    }
  }

  bool rehearsal_;
  const Control& control_;
  /// Each table waits for the first of its arguments.
  std::vector<std::vector<Table>> buckets_;
  double steps_ = 0;
  /// In all the tables that wait.
  double cells_ = 0;
  Chance result_ = 1;
};

}  // namespace

Chance chance_all_attacked(const Constellation& model, Budget& budget) {
  const Control& control = budget.control();
  // Planning takes a few steps for each element.
  const double planning = 4 * static_cast<double>(model.element_count());
  budget.spend(planning);
  std::optional<Order> best;
  double steps = budget.left();
  const auto consider = [&](Order order) {
    Elimination rehearsal(model, order, true, control);
    if (!rehearsal.run(steps)) return;
    best = std::move(order);
    steps = rehearsal.steps();
  };
  // A sweep suits long, narrow graphs, and least fill those that branch.
  Sweep narrow = sweep(model.graph(), control);
  if (narrow.width <= most_neighbours) consider(std::move(narrow.order));
  if (!best || steps > 5 * planning) {
    if (auto order = least_fill_order(model.graph(), most_neighbours, control)) {
      consider(std::move(*order));
    }
  }
  if (!best) Budget::refuse();
  budget.spend(steps);
  Elimination elimination(model, *best, false, control);
  elimination.run(HUGE_VAL);
  return elimination.result();
}

}  // namespace arguarena::probabilistic

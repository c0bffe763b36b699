#include "core/semantics/engine/enumeration.hpp"

#include <map>

#include "core/sat/counting.hpp"
#include "core/sat/models.hpp"
#include "core/semantics/engine/encoding.hpp"
#include "core/semantics/engine/oracle.hpp"
#include "core/semantics/engine/preferred.hpp"
#include "core/semantics/engine/ranges.hpp"

namespace arguarena::engine {
namespace {

/// Independent groups of arguments. An extension is the fixed members and one extension of each.
struct Factors {
  Factors(const Graph& graph, Semantics semantics) : splitter(graph) {
    if (semantics == Semantics::conflict_free || semantics == Semantics::admissible ||
        semantics == Semantics::stage) {
      groups = splitter.independent(all_arguments(graph));
    } else {
      const Reduct reduct(graph);
      fixed = reduct.extension();
      groups = splitter.independent(reduct.undecided());
    }
  }

  Splitter splitter;
  Extension fixed;
  Groups groups;
};

bool for_each_base_set(const Graph& graph, Semantics base, const Context& context,
                       const ExtensionVisitor& visit) {
  Oracle oracle(graph, base, context);
  const auto guide = [&](std::span<const sat::Literal> branch) -> std::optional<sat::Model> {
    Goal goal;
    for (const sat::Literal literal : branch) {
      (literal > 0 ? goal.members : goal.excluded).push_back(std::abs(literal) - 1);
    }
    const auto set = oracle.find(goal);
    if (!set) return std::nullopt;
    sat::Model model(set->size());
    std::ranges::transform(*set, model.begin(), member_literal);
    return model;
  };
  const int patience = context.method == Method::automatic ? 50 : 0;
  Extension set;
  return sat::for_each_model(encode(graph, base), static_cast<int>(graph.size()), guide, patience,
                             context.control, [&](const sat::Model& model) {
                               set.resize(model.size());
                               std::ranges::transform(model, set.begin(),
                                                      [](sat::Literal in) { return in - 1; });
                               return visit(set);
                             });
}

bool enumerate_connected(const Graph& graph, Semantics semantics, const Context& context,
                         const ExtensionVisitor& visit) {
  if (semantics == Semantics::preferred) return for_each_preferred(graph, context, visit);
  if (semantics != Semantics::semi_stable && semantics != Semantics::stage) {
    return for_each_base_set(graph, semantics, context, visit);
  }
  return for_each_range(graph, semantics, context, [&](const Part& part) {
    return enumerate(part.graph(), Semantics::stable, context,
                     [&](const Extension& set) { return visit(part.outer(set)); });
  });
}

/// Runs through the product of the groups' extensions like an odometer. Each group rests at its
/// first extension until the groups before it have shown all their combinations.
class Product {
 public:
  Product(const Graph& graph, Semantics semantics, const Context& context,
          const ExtensionVisitor& visit)
      : semantics_(semantics), context_(context), visit_(visit), factors_(graph, semantics) {
    held_.resize(graph.size());
  }

  bool run() {
    const Groups& groups = factors_.groups;
    hold(factors_.fixed, 1);
    if (groups.size() == 1) return turn(groups[0], [&] { return show(); });
    Groups firsts;
    for (std::size_t index = 0; index < groups.size(); ++index) {
      const auto stop = [&](const Extension& set) {
        firsts.add(set);
        return false;
      };
      if (search(groups[index], stop)) return true;  // It has no extension.
      hold(firsts[index], 1);
    }
    if (!show()) return false;
    for (std::size_t index = 0; index < groups.size(); ++index) {
      const auto first = firsts[index];
      const std::size_t inner = wheels_.size();
      bool moved = false;
      hold(first, 0);
      const auto other = [&] {
        if (std::ranges::equal(*current_, first)) return true;
        moved = true;
        return spin(inner);
      };
      if (!turn(groups[index], other)) return false;
      if (moved) {
        wheels_.push_back({groups[index]});
      } else {
        hold(first, 1);
      }
    }
    return true;
  }

 private:
  /// A group with several extensions. Each doubles the output, so there are never many.
  struct Wheel {
    std::span<const Argument> group;
    /// Its extensions, if they take little memory and have all been seen.
    std::optional<Groups> known;
  };

  void hold(std::span<const Argument> set, std::uint8_t held) {
    for (const Argument member : set) held_[member] = held;
  }

  bool show() {
    if (++shown_ % 256 == 0) context_.control.check();
    set_.resize(held_.size() + 1);
    std::size_t count = 0;
    for (Argument argument = 0; argument < held_.size(); ++argument) {
      set_[count] = argument;
      count += held_[argument];
    }
    set_.resize(count);
    return visit_(set_);
  }

  bool search(std::span<const Argument> group, const ExtensionVisitor& visit) {
    const Part part = factors_.splitter.cut(group);
    return enumerate_connected(part.graph(), semantics_, context_,
                               [&](const Extension& set) { return visit(part.outer(set)); });
  }

  template <class Next>
  bool holding(std::span<const Argument> set, Next next) {
    hold(set, 1);
    const bool going = next();
    hold(set, 0);
    return going;
  }

  template <class Next>
  bool turn(std::span<const Argument> group, Next next) {
    return search(group, [&](const Extension& set) {
      current_ = &set;
      return holding(set, next);
    });
  }

  /// Shows every combination of the first wheels.
  bool spin(std::size_t wheels) {
    if (wheels == 0) return show();
    constexpr std::size_t most_kept = 1 << 18;
    Wheel& wheel = wheels_[wheels - 1];
    const auto inner = [&] { return spin(wheels - 1); };
    if (wheel.known) {
      for (std::size_t index = 0; index < wheel.known->size(); ++index) {
        if (!holding((*wheel.known)[index], inner)) return false;
      }
      return true;
    }
    Groups seen;
    std::size_t weight = 0;
    const bool going = turn(wheel.group, [&] {
      weight += current_->size() + 1;
      if (weight <= most_kept) seen.add(*current_);
      return inner();
    });
    if (weight <= most_kept) wheel.known = std::move(seen);
    return going;
  }

  Semantics semantics_;
  const Context& context_;
  const ExtensionVisitor& visit_;
  Factors factors_;
  std::vector<Wheel> wheels_;
  std::vector<std::uint8_t> held_;
  const Extension* current_ = nullptr;
  Extension set_;
  std::uint64_t shown_ = 0;
};

sat::Count count_all(const Graph& graph, Semantics semantics, const Context& context);

sat::Count count_connected(const Graph& graph, Semantics semantics, const Context& context) {
  if (semantics == Semantics::semi_stable || semantics == Semantics::stage) {
    sat::Count sum = 0;
    for_each_range(graph, semantics, context, [&](const Part& part) {
      sum += count_all(part.graph(), Semantics::stable, context);
      return true;
    });
    return sum;
  }
  // Listing is best where extensions are few and hard to find. Preferred ones have no formula.
  std::uint64_t most = context.method == Method::sat ? 1 : 2 + 500'000 / graph.size();
  if (semantics == Semantics::preferred) most = 0;
  std::uint64_t listed = 0;
  if (enumerate_connected(graph, semantics, context,
                          [&](const Extension&) { return ++listed != most; })) {
    return listed;
  }
  return sat::count_models(encode(graph, semantics), context.control);
}

sat::Count count_all(const Graph& graph, Semantics semantics, const Context& context) {
  Factors factors(graph, semantics);
  // Powers spare a million multiplications of a growing number.
  std::map<sat::Count, unsigned> repeats;
  for (std::size_t index = 0; index < factors.groups.size(); ++index) {
    const Part part = factors.splitter.cut(factors.groups[index]);
    const sat::Count count = count_connected(part.graph(), semantics, context);
    if (count == 0) return 0;
    ++repeats[count];
  }
  sat::Count product = 1;
  for (const auto& [count, times] : repeats) product *= pow(count, times);
  return product;
}

}  // namespace

bool enumerate(const Graph& graph, Semantics semantics, const Context& context,
               const ExtensionVisitor& visit) {
  return Product(graph, semantics, context, visit).run();
}

std::string count_extensions(const Graph& graph, Semantics semantics, const Context& context) {
  return count_all(graph, semantics, context).str();
}

}  // namespace arguarena::engine

#include "core/probabilistic/engine/compilation.hpp"

#include <algorithm>
#include <functional>

#include "core/probabilistic/engine/substitution.hpp"

namespace arguarena::probabilistic {
namespace {

using Diagrams = std::vector<Diagram>;
using Labelled = Labels<Diagram>;

bool is_maximal(Semantics semantics) {
  return semantics == Semantics::preferred || semantics == Semantics::semi_stable ||
         semantics == Semantics::stage;
}

/// How many unknown labellings the query speaks of.
std::size_t unknowns_in(const Query& query) {
  if (query.semantics == Semantics::grounded || query.semantics == Semantics::ideal) return 1;
  return (query.kind == Kind::set ? 0 : 1) + (is_maximal(query.semantics) ? 1 : 0);
}

/// Writes the definitions of the semantics as quantified formulas over labellings.
class Compiler {
 public:
  Compiler(const Problem& problem, const Layout& layout)
      : problem_(problem),
        model_(problem.model),
        query_(problem.query),
        layout_(layout),
        worlds_(layout.worlds()) {}

  Diagrams answers() const {
    if (query_.semantics == Semantics::grounded) {
      Diagrams grounded = solve_grounded(problem_, layout_, worlds_);
      if (query_.kind == Kind::set) grounded.front() = grounded.front() & is_extension();
      return grounded;
    }
    if (query_.semantics != Semantics::ideal) {
      return query_.kind == Kind::set ? Diagrams{is_extension()}
                                      : accepted(query_.semantics, query_.kind, query_.arguments);
    }
    const Diagrams in = ideal();
    if (query_.kind == Kind::set) {
      const Labelled set(worlds_, query_.arguments);
      return {for_all([&](Argument argument) { return in[argument].equals(set.in[argument]); })};
    }
    Diagrams asked;
    for (const Argument argument : query_.arguments) asked.push_back(in[argument]);
    return asked;
  }

 private:
  using Condition = std::function<Diagram(Argument)>;

  Diagram for_all(const Condition& condition) const {
    Diagram all = always_;
    for (const Argument argument : layout_.upwards()) {
      all = all & condition(argument);
    }
    return all;
  }

  Diagram variables_of(const Labelled& labels) const {
    return for_all([&](Argument argument) { return labels.in[argument] & labels.out[argument]; });
  }

  Diagram is_legal(const Labelled& labels, Semantics semantics, Argument argument) const {
    return labels.out[argument].equals(worlds_.defeated(argument, labels.in)) &
           labels.suits(worlds_, semantics, argument);
  }

  /// Where a legal rival extends the labels or, unless preferred, their range.
  Diagram is_surpassed(const Labelled& labels, const Labelled& rival) const {
    const auto measure = [&](const Labelled& of, Argument argument) {
      return query_.semantics == Semantics::preferred ? of.in[argument]
                                                      : of.in[argument] | of.out[argument];
    };
    // Two formulas grow together: some rival is no worse so far, and some is better already.
    Diagram no_worse = always_;
    Diagram better;
    const Diagrams spent = spent_at_each_place(rival);
    for (const Argument argument : layout_.upwards()) {
      const Diagram own = measure(labels, argument);
      const Diagram other = measure(rival, argument);
      const Diagram keeps = is_legal(rival, query_.semantics, argument) & (~own | other);
      const Diagram& variables = spent[layout_.place(argument)];
      better = better.and_exists(keeps, variables) |
               no_worse.and_exists(keeps & other.without(own), variables);
      no_worse = no_worse.and_exists(keeps, variables);
    }
    return better;
  }

  /// Where a legal rival extends the labels and holds the argument.
  Diagram can_take_in(const Labelled& labels, const Labelled& rival, Argument wanted) const {
    Diagram possible = rival.in[wanted];
    const Diagrams spent = spent_at_each_place(rival);
    for (const Argument argument : layout_.upwards()) {
      const Diagram keeps = ~labels.in[argument] | rival.in[argument];
      possible = possible.and_exists(keeps & is_legal(rival, query_.semantics, argument),
                                     spent[layout_.place(argument)]);
    }
    return possible;
  }

  /// The variables that no condition on an earlier argument mentions.
  Diagrams spent_at_each_place(const Labelled& labels) const {
    Diagrams spent(model_.size(), always_);
    for (const Argument argument : layout_.upwards()) {
      std::uint32_t first = layout_.place(argument);
      for (const Argument target : model_.graph().targets(argument)) {
        first = std::min(first, layout_.place(target));
      }
      spent[first] = spent[first] & labels.in[argument] & labels.out[argument];
    }
    return spent;
  }

  Diagram is_extension() const {
    const Labelled set(worlds_, query_.arguments);
    Diagram suits =
        for_all([&](Argument argument) { return set.suits(worlds_, query_.semantics, argument); });
    if (!is_maximal(query_.semantics)) return suits;
    return suits.without(is_surpassed(set, layout_.unknown(0)));
  }

  Diagrams accepted(Semantics semantics, Kind kind, const Extension& arguments) const {
    const Labelled labels = layout_.unknown(0);
    Diagram extensions =
        for_all([&](Argument argument) { return is_legal(labels, semantics, argument); });
    const Diagram variables = variables_of(labels);
    if (semantics == Semantics::preferred && kind == Kind::skeptical && arguments.size() == 1) {
      // A preferred extension lacks the argument just where a complete one cannot grow to hold it.
      const Diagram stuck = ~can_take_in(labels, layout_.unknown(1), arguments.front());
      return {~extensions.and_exists(stuck, variables)};
    }
    if (is_maximal(semantics)) {
      extensions = extensions.without(is_surpassed(labels, layout_.unknown(1)));
    }
    Diagrams answers;
    for (const Argument argument : arguments) {
      const Diagram& in = labels.in[argument];
      answers.push_back(kind == Kind::credulous
                            ? extensions.and_exists(in, variables)
                            : worlds_.has[argument].without(extensions.and_exists(~in, variables)));
    }
    return answers;
  }

  /// The largest admissible set of credulous arguments that no credulous one attacks (Dunne 2009).
  Diagrams ideal() const {
    const auto all = model_.graph().arguments();
    const Diagrams credulous =
        accepted(Semantics::admissible, Kind::credulous, {all.begin(), all.end()});
    Labelled labels(model_.size());
    for (const Argument argument : all) {
      labels.in[argument] = credulous[argument].without(worlds_.defeated(argument, credulous));
    }
    for (Diagrams before; before != labels.in;) {
      before = labels.in;
      for (const Argument argument : all) labels.out[argument] = worlds_.defeated(argument, before);
      for (const Argument argument : all) {
        labels.in[argument] = before[argument] & worlds_.defended(argument, labels.out);
      }
    }
    return labels.in;
  }

  const Problem& problem_;
  const Constellation& model_;
  const Query& query_;
  const Layout& layout_;
  Diagram always_ = ~Diagram();
  Worlds<Diagram> worlds_;
};

}  // namespace

std::vector<Chance> compile(const Problem& problem, Budget& budget) {
  const Constellation& model = problem.model;
  const std::size_t unknowns = unknowns_in(problem.query);
  const std::size_t variables = model.uncertain_elements().size() + 2 * unknowns * model.size();
  if (variables > DiagramSpace::most_variables) Budget::refuse();
  budget.spend(static_cast<double>(model.element_count()));
  Sweep narrow = sweep(model.graph(), budget.control());
  // A frontier this wide is hopeless, unless most of it is certain, which soon shows.
  constexpr std::size_t hopeless_width = 14;
  const double reserve = narrow.width >= hopeless_width ? 0.95 * budget.left() : 0;

  // Large tables take long to set up, so small ones go first. Each new try also turns the order
  // around, which can be ten times better or worse, and nothing tells in advance.
  constexpr double growth = 3;
  std::vector<Chance> chances;
  for (double steps = 50'000 + 100 * static_cast<double>(variables);; steps *= growth) {
    const double left = budget.left() - reserve;
    const bool last = left < steps * growth / 2;
    const bool done = budget.attempt(last ? left : steps, [&](Budget& share) {
      const Layout layout(model, narrow.order, unknowns);
      DiagramSpace space(layout.variables(), share);
      chances = space.chances(Compiler(problem, layout).answers());
    });
    if (done) return chances;
    if (last) Budget::refuse();
    std::ranges::reverse(narrow.order);
  }
}

}  // namespace arguarena::probabilistic

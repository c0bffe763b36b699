#include "core/probabilistic/engine/substitution.hpp"

#include <algorithm>
#include <map>

namespace arguarena::probabilistic {
namespace {

/// Where an argument is in, and where it is out.
struct Status {
  Diagram in;
  Diagram out;

  /// Takes one more attack into account.
  void suffer(const Diagram& attack, const Status& attacker) {
    in = in & (~attack | attacker.out);
    out = out | (attack & attacker.in);
  }
};

class Substitution {
 public:
  Substitution(const Problem& problem, const Layout& layout, const Worlds<Diagram>& worlds)
      : problem_(problem),
        layout_(layout),
        worlds_(worlds),
        marks_(problem.marks()),
        variables_(layout.unknown(0)),
        outgoing_(problem.model.size()),
        goals_(problem.query.answer_count(), ~Diagram()) {
    for (const Link& link : problem.model.links()) outgoing_[link.from].push_back(&link);
  }

  std::vector<Diagram> solve() && {
    for (const Argument argument : layout_.upwards()) eliminate(argument);
    return std::move(goals_);
  }

 private:
  /// Stands for the label of an argument that is still to come. One variable says whether it is
  /// decided and the other how, so no function has a case for being both in and out.
  Status placeholder(Argument argument) const {
    const Diagram& decided = variables_.in[argument];
    const Diagram& accepted = variables_.out[argument];
    return {decided & accepted, decided.without(accepted)};
  }

  /// Drops what no proof of the goal can rest on. Members of a complete set are never out, and
  /// other arguments never grounded. Nor does an argument's own label help to prove it.
  Status useful(Argument argument, Status status) const {
    if (problem_.query.kind == Kind::set) {
      (marks_[argument] ? status.out : status.in) = {};
    } else if (goals_.size() == 1 && marks_[argument]) {
      status = {};
    }
    return status;
  }

  Status& partial(Argument argument) {
    return partial_.try_emplace(argument, Status{~Diagram(), {}}).first->second;
  }

  /// In a least solution, an argument is decided without the help of its own label.
  Status solution_for(Argument argument) {
    const Diagram& present = worlds_.has[argument];
    Status rest{present, ~present};
    for (const Link& link : problem_.model.attacks_on(argument)) {
      if (layout_.place(link.from) > layout_.place(argument)) continue;
      rest.suffer(worlds_.has_link(link),
                  link.from == argument ? Status() : useful(link.from, placeholder(link.from)));
    }
    const Status known = std::move(partial(argument));
    partial_.erase(argument);
    const Diagram undecided = ~variables_.in[argument];
    return {known.in.given(undecided) & rest.in, known.out.given(undecided) | rest.out};
  }

  void eliminate(Argument argument) {
    const Status solution = solution_for(argument);
    const Status value = useful(argument, solution);
    const Status name = placeholder(argument);
    const Diagram undecided = ~variables_.in[argument];
    const auto substitute = [&](Diagram& function) {
      const Diagram otherwise = function.given(undecided);
      if (otherwise == function) return;
      function = value.in.choose(function.given(name.in),
                                 value.out.choose(function.given(name.out), otherwise));
    };
    for (auto& [other, status] : partial_) {
      substitute(status.in);
      substitute(status.out);
    }
    std::ranges::for_each(goals_, substitute);

    if (marks_[argument]) {
      const Extension& asked = problem_.query.arguments;
      const auto place = std::ranges::lower_bound(asked, argument) - asked.begin();
      Diagram& goal = goals_[goals_.size() == 1 ? 0 : place];
      goal = goal & solution.in;
    }
    for (const Link* link : outgoing_[argument]) {
      if (layout_.place(link->to) >= layout_.place(argument)) continue;
      Status& target = partial(link->to);
      target.suffer(worlds_.has_link(*link), value);
      if (goals_.size() == 1 && marks_[link->to]) target.out = {};
    }
  }

  const Problem& problem_;
  const Layout& layout_;
  const Worlds<Diagram>& worlds_;
  std::vector<bool> marks_;
  Labels<Diagram> variables_;
  std::vector<std::vector<const Link*>> outgoing_;
  /// What the eliminated attackers alone would make of each argument that is still to come.
  std::map<Argument, Status> partial_;
  std::vector<Diagram> goals_;
};

}  // namespace

std::vector<Diagram> solve_grounded(const Problem& problem, const Layout& layout,
                                    const Worlds<Diagram>& worlds) {
  return Substitution(problem, layout, worlds).solve();
}

}  // namespace arguarena::probabilistic

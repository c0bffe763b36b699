#include "core/semantics/explanation.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/semantics/check.hpp"
#include "core/semantics/grounded.hpp"
#include "core/support/text.hpp"

namespace arguarena {
namespace {

constexpr std::size_t most_named = 12;
constexpr std::size_t most_defence_steps = 6;

/// "stable extension" or "admissible set".
std::string noun_of(Semantics semantics) {
  const bool is_set = semantics == Semantics::conflict_free || semantics == Semantics::admissible;
  return fmt::format("{} {}", name_of(semantics), is_set ? "set" : "extension");
}

bool is_unique(Semantics semantics) {
  return semantics == Semantics::grounded || semantics == Semantics::ideal;
}

std::string with_article(Semantics semantics) {
  if (is_unique(semantics)) return "the " + noun_of(semantics);
  return (semantics == Semantics::admissible ? "an " : "a ") + noun_of(semantics);
}

void append(Sentences& sentences, const Sentences& more) {
  sentences.insert(sentences.end(), more.begin(), more.end());
}

std::optional<Argument> attacker_labelled(Label label, const Graph& graph, const Labelling& labels,
                                          Argument argument) {
  for (const Argument attacker : graph.attackers(argument)) {
    if (labels[attacker] == label) return attacker;
  }
  return std::nullopt;
}

/// For each argument that the members attack, the member to name. Grounded members come first, in
/// the order of their acceptance, so that a defence ends in unattacked arguments where it can.
std::vector<Argument> answers_to(const Graph& graph, const Labelling& labels) {
  std::vector<Argument> answer(graph.size(), graph.size());
  const auto offer = [&](Argument member) {
    if (labels[member] != Label::in) return;
    for (const Argument target : graph.targets(member)) {
      if (answer[target] == graph.size()) answer[target] = member;
    }
  };
  GroundedLabeller grounded;
  grounded.label(graph);
  std::ranges::for_each(grounded.extension(), offer);
  std::ranges::for_each(graph.arguments(), offer);
  return answer;
}

/// The attacks on a member and on its defenders, nearest first, each with its answer.
Sentences defence_of(const Framework& framework, const Labelling& labels, Argument argument) {
  const Graph& graph = framework.graph();
  const std::vector<Argument> answer = answers_to(graph, labels);
  Sentences steps;
  std::size_t untold = 0;
  const auto tell = [&](const auto& sentence) {
    if (steps.size() < most_defence_steps) {
      steps.push_back(sentence());
    } else {
      ++untold;
    }
  };
  std::vector<Argument> defenders{argument};
  std::vector<bool> seen(graph.size());
  seen[argument] = true;
  for (std::size_t next = 0; next < defenders.size(); ++next) {
    const Argument member = defenders[next];
    const std::string name = framework.name(member);
    if (graph.attackers(member).empty()) tell([&] { return "Nothing attacks " + name + "."; });
    for (const Argument attacker : graph.attackers(member)) {
      if (seen[attacker]) continue;
      seen[attacker] = true;
      const Argument defender = answer[attacker];
      tell([&] {
        const std::string other = framework.name(attacker);
        const std::string attack = fmt::format("{} attacks {}", other, name);
        if (defender == graph.size()) return attack + ", but is left out of the set.";
        if (defender == member) return fmt::format("{}, but {} attacks it back.", attack, name);
        return fmt::format("{}, but {} attacks {}.", attack, framework.name(defender), other);
      });
      if (defender == graph.size() || seen[defender]) continue;
      seen[defender] = true;
      defenders.push_back(defender);
    }
  }
  if (untold > 0) steps.push_back("The defence goes on for " + counted(untold, "more step") + ".");
  return steps;
}

std::string why_undecided(const Framework& framework, const Labelling& labels, Argument argument) {
  const Graph& graph = framework.graph();
  const std::string name = framework.name(argument);
  if (graph.attacks(argument, argument)) {
    return name + " attacks itself, so it cannot be in, and nothing that is in attacks it.";
  }
  if (const auto attacker = attacker_labelled(Label::undecided, graph, labels, argument)) {
    return fmt::format("Nothing that is in attacks {}, but its attacker {} is not out either.",
                       name, framework.name(*attacker));
  }
  return fmt::format("Nothing that is in attacks {}, and the set leaves it out.", name);
}

/// What keeps an argument from being in.
std::string why_not_in(const Framework& framework, const Labelling& labels, Argument argument) {
  if (const auto attacker = attacker_labelled(Label::in, framework.graph(), labels, argument)) {
    return fmt::format("{} is in, and attacks {}.", framework.name(*attacker),
                       framework.name(argument));
  }
  return why_undecided(framework, labels, argument);
}

std::string describe_flaw(const Framework& framework, Semantics semantics, const Flaw& flaw) {
  const std::string name = framework.name(flaw.argument);
  const std::string attacker = framework.name(flaw.attacker);
  const std::string better = describe_set(framework, flaw.better);
  switch (flaw.kind) {
    case Flaw::Kind::conflict:
      if (flaw.argument == flaw.attacker) return "Its member " + name + " attacks itself.";
      return fmt::format("{} attacks {}, and both are members.", attacker, name);
    case Flaw::Kind::undefended:
      return fmt::format("{0} attacks its member {1}, and no member attacks {0}.", attacker, name);
    case Flaw::Kind::omits_defended:
      if (framework.graph().attackers(flaw.argument).empty()) {
        return "It leaves out " + name + ", which nothing attacks.";
      }
      return "It defends " + name + " against every attacker, but leaves it out.";
    case Flaw::Kind::leaves_undecided:
      return name + " is outside it, and no member attacks " + name + ".";
    case Flaw::Kind::not_least:
      return fmt::format("The smaller set {}, without {}, is complete too.", better, name);
    case Flaw::Kind::not_largest:
      return fmt::format("The larger set {}, with {}, is admissible too{}.", better, name,
                         semantics == Semantics::ideal ? ", and in every preferred extension" : "");
    case Flaw::Kind::smaller_range:
      return fmt::format("The {} set {} holds or attacks all that it does, and {} too.",
                         semantics == Semantics::stage ? "conflict-free" : "admissible", better,
                         name);
    case Flaw::Kind::not_ideal:
      return fmt::format(
          "No admissible set with {} lies in every preferred extension. The largest that does is "
          "{}.",
          name, better);
  }
  return {};
}

/// Why no admissible set holds the argument.
std::string why_indefensible(const Framework& framework, const Labelling& grounded,
                             Argument argument) {
  const Graph& graph = framework.graph();
  const std::string name = framework.name(argument);
  if (const auto attacker = attacker_labelled(Label::in, graph, grounded, argument)) {
    return fmt::format("{0} attacks {1}, and no admissible set attacks {0}, which is grounded.",
                       framework.name(*attacker), name);
  }
  for (const Argument attacker : graph.attackers(argument)) {
    const bool unanswerable = std::ranges::all_of(graph.attackers(attacker), [&](Argument answer) {
      return grounded[answer] == Label::out || graph.attacks(answer, answer) ||
             graph.attacks(answer, argument) || graph.attacks(argument, answer);
    });
    if (!unanswerable) continue;
    return fmt::format(
        "{0} attacks {1}, and each attacker of {0} is defeated, attacks itself or conflicts with "
        "{1}.",
        framework.name(attacker), name);
  }
  return fmt::format(
      "Every way to answer its attackers, {}, leads to a conflict or to an attack with no answer.",
      describe_set(framework, graph.attackers(argument)));
}

/// Why no extension holds the argument, where there may be many.
Sentences why_in_none(const Framework& framework, Semantics semantics, Argument argument,
                      const Control& control) {
  const Graph& graph = framework.graph();
  const std::string name = framework.name(argument);
  if (graph.attacks(argument, argument)) return {name + " attacks itself."};
  if (semantics == Semantics::stage) {
    return {"For each conflict-free set with " + name +
            ", another holds or attacks all the same arguments and more."};
  }
  const Verdict defence = Solver(graph, Semantics::admissible, control).credulous(argument);
  if (!defence.accepted) return {why_indefensible(framework, grounded_labelling(graph), argument)};
  const std::string start = fmt::format("The admissible set {} holds {}",
                                        describe_set(framework, *defence.witness), name);
  if (semantics == Semantics::stable) {
    return {start + ", but every such set leaves some argument undecided."};
  }
  return {start + ", but for each such set, another decides all the same arguments and more."};
}

Sentences explain_witness(const Framework& framework, Semantics semantics, Argument argument,
                          const Extension& witness) {
  const Labelling labels = labelling_of(framework.graph(), witness);
  const bool held = labels[argument] == Label::in;
  const std::string name = framework.name(argument);
  const std::string set = describe_set(framework, witness);
  Sentences sentences{held
                          ? fmt::format("{} is in {}, {}.", name, with_article(semantics), set)
                          : fmt::format("The {} {} leaves out {}.", noun_of(semantics), set, name)};
  if (!held) {
    sentences.push_back(why_not_in(framework, labels, argument));
  } else if (semantics == Semantics::conflict_free) {
    sentences.push_back("It does not attack itself.");
  } else {
    append(sentences, defence_of(framework, labels, argument));
  }
  return sentences;
}

Sentences explain_unique(const Framework& framework, Semantics semantics, Argument argument,
                         const Verdict& verdict, const Control& control) {
  const Extension only = verdict.witness
                             ? *verdict.witness
                             : *Solver(framework.graph(), semantics, control).some_extension();
  return explain_witness(framework, semantics, argument, only);
}

}  // namespace

std::string describe_set(const Framework& framework, std::span<const Argument> set) {
  std::vector<std::string> names;
  for (const Argument member : set.first(std::min(set.size(), most_named))) {
    names.push_back(framework.name(member));
  }
  if (set.size() > most_named) names.push_back(fmt::format("and {} more", set.size() - most_named));
  return "{" + join(names) + "}";
}

SetCheck check_set(const Framework& framework, Semantics semantics, const Extension& set,
                   const Control& control) {
  const auto flaw = find_flaw(framework.graph(), semantics, set, control);
  return {
      !flaw,
      {fmt::format("{} is {}{}.", describe_set(framework, set), flaw ? "not " : "",
                   with_article(semantics)),
       flaw ? describe_flaw(framework, semantics, *flaw) : std::string(definition_of(semantics))}};
}

Sentences explain_credulous(const Framework& framework, Semantics semantics, Argument argument,
                            const Verdict& verdict, const Control& control) {
  if (is_unique(semantics)) return explain_unique(framework, semantics, argument, verdict, control);
  if (verdict.accepted) return explain_witness(framework, semantics, argument, *verdict.witness);
  Sentences sentences{fmt::format("{} is in no {}.", framework.name(argument), noun_of(semantics))};
  append(sentences, why_in_none(framework, semantics, argument, control));
  return sentences;
}

Sentences explain_skeptical(const Framework& framework, Semantics semantics, Argument argument,
                            const Verdict& verdict, const Control& control) {
  if (is_unique(semantics)) return explain_unique(framework, semantics, argument, verdict, control);
  if (!verdict.accepted) return explain_witness(framework, semantics, argument, *verdict.witness);
  const Graph& graph = framework.graph();
  const std::string name = framework.name(argument);
  Sentences sentences{fmt::format("{} is in every {}.", name, noun_of(semantics))};
  const auto example = Solver(graph, semantics, control).some_extension();
  if (!example) {
    sentences.push_back("There is no stable extension, so none leaves " + name + " out.");
    return sentences;
  }
  Labelling labels = grounded_labelling(graph);
  if (semantics != Semantics::stage && labels[argument] == Label::in) {
    sentences.push_back("It is in the grounded extension, which each of them contains.");
  } else {
    labels = labelling_of(graph, *example);
    sentences.push_back(fmt::format("The search found none without it. One of them is {}.",
                                    describe_set(framework, *example)));
  }
  append(sentences, defence_of(framework, labels, argument));
  return sentences;
}

Sentences explain_label(const Framework& framework, const Labelling& labels, Argument argument) {
  Sentences sentences{
      fmt::format("{} is {}.", framework.name(argument), name_of(labels[argument]))};
  if (labels[argument] == Label::in) {
    append(sentences, defence_of(framework, labels, argument));
  } else {
    sentences.push_back(why_not_in(framework, labels, argument));
  }
  return sentences;
}

}  // namespace arguarena

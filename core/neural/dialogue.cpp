#include "core/neural/dialogue.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/semantics/explanation.hpp"
#include "core/support/text.hpp"

namespace arguarena::neural {
namespace {

constexpr std::size_t most_told_singly = 6;
constexpr std::size_t most_attackers_named = 3;

/// "a", "a and b", "a, b and c".
std::string listed(std::vector<std::string> words, std::string_view conjunction) {
  std::string last = std::move(words.back());
  words.pop_back();
  return words.empty() ? last : fmt::format("{} {} {}", join(words), conjunction, last);
}

bool same(const Flaw& first, const Flaw& second) {
  return first.kind == second.kind && first.argument == second.argument;
}

class Narrator {
 public:
  Narrator(const Framework& framework, const Run& run)
      : framework_(framework),
        run_(run),
        columns_(framework.size()),
        answers_(framework.size(), framework.size()) {
    say(Speaker::proponent, "I declare {}.", set(run.set));
  }

  void tell(const Round& round) {
    const bool first = round_++ == 0;
    note_answers(first ? run_.set : run_.rounds[round_ - 2].gained);
    advance(columns_, round);
    if (first) {
      Extension kept;
      std::ranges::set_difference(run_.set, round.lost, std::back_inserter(kept));
      defend("keep", kept);
    }
    defend("assert", round.gained);
    if (!round.opposed.empty()) {
      say(Speaker::proponent, "What I now hold attacks {}.", set(round.opposed));
      say(Speaker::opponent, "I acknowledge that it conflicts with {}.", set(round.opposed));
    }
    if (!round.lost.empty()) {
      object_to(round.lost);
    } else if (round.gained.empty()) {
      say(Speaker::proponent, "I hold {}, and can defend nothing more.",
          set(proponent_in(columns_)));
      say(Speaker::opponent, "You have answered every attack on it.");
    }
  }

  std::vector<Line> conclude(const std::vector<Finding>& verdicts) && {
    ++round_;
    std::vector<std::string> met;
    for (const auto& [semantics, flaw] : verdicts) {
      if (!flaw) met.emplace_back(name_of(semantics));
    }
    if (!met.empty()) say(Speaker::judge, "{} is {}.", set(run_.set), listed(met, "and"));
    // Semantics that fail for one reason share a line.
    std::vector<Finding> untold;
    std::ranges::copy_if(verdicts, std::back_inserter(untold),
                         [](const Finding& finding) { return finding.flaw.has_value(); });
    while (!untold.empty()) {
      const Finding first = untold.front();
      std::vector<std::string> failed;
      std::erase_if(untold, [&](const Finding& finding) {
        if (!same(*finding.flaw, *first.flaw)) return false;
        failed.emplace_back(name_of(finding.semantics));
        return true;
      });
      say(Speaker::judge, "{} is not {}: {}.", set(run_.set), listed(failed, "or"),
          reason(*first.flaw));
    }
    return std::move(lines_);
  }

 private:
  template <class... Parts>
  void say(Speaker speaker, fmt::format_string<Parts...> text, Parts&&... parts) {
    lines_.push_back({speaker, round_, fmt::format(text, std::forward<Parts>(parts)...)});
  }

  std::string name(Argument argument) const { return framework_.name(argument); }
  std::string set(std::span<const Argument> members) const {
    return describe_set(framework_, members);
  }

  std::string reason(const Flaw& flaw) const {
    const std::string argument = name(flaw.argument);
    const std::string rival = set(flaw.better);
    switch (flaw.kind) {
      case Flaw::Kind::conflict:
        return fmt::format("it holds the attack from {} to {}", name(flaw.attacker), argument);
      case Flaw::Kind::undefended:
        return fmt::format("it cannot defend {} against {}", argument, name(flaw.attacker));
      case Flaw::Kind::omits_defended:
        return fmt::format("it defends {} and leaves it out", argument);
      case Flaw::Kind::leaves_undecided:
        return fmt::format("it neither holds nor attacks {}", argument);
      case Flaw::Kind::not_least:
        return fmt::format("from the empty set the network reaches {}, without {}", rival,
                           argument);
      case Flaw::Kind::not_largest:
        return fmt::format("the network also keeps the larger set {}, with {}", rival, argument);
      default:
        return fmt::format("the network also keeps {}, which decides the same arguments and {}",
                           rival, argument);
    }
  }

  void note_answers(const Extension& newly_fed) {
    for (const Argument member : newly_fed) {
      for (const Argument target : framework_.graph().targets(member)) {
        if (answers_[target] == framework_.size()) answers_[target] = member;
      }
    }
  }

  std::string defence_of(Argument argument) const {
    const Graph& graph = framework_.graph();
    const auto attackers = graph.attackers(argument);
    if (attackers.empty()) return "nothing attacks it";
    std::vector<std::string> parts;
    for (const Argument attacker : attackers | std::views::take(most_attackers_named)) {
      parts.push_back(fmt::format("{0} attacks it, but {1} attacks {0}", name(attacker),
                                  name(answers_[attacker])));
    }
    if (attackers.size() > parts.size()) {
      parts.push_back(
          fmt::format("I also answer {}", counted(attackers.size() - parts.size(), "more attack")));
    }
    return join(parts, "; ");
  }

  void defend(std::string_view verb, std::span<const Argument> arguments) {
    const std::size_t singly = std::min(arguments.size(), most_told_singly);
    for (const Argument argument : arguments.first(singly)) {
      say(Speaker::proponent, "I {} {}: {}.", verb, name(argument), defence_of(argument));
    }
    if (singly == arguments.size()) return;
    say(Speaker::proponent, "I also {} {}, with an answer to every attack.", verb,
        set(arguments.subspan(singly)));
  }

  void object_to(const Extension& lost) {
    for (const Argument member : lost | std::views::take(most_told_singly)) {
      const Flaw flaw = why_lost(framework_.graph(), columns_, member);
      if (flaw.kind == Flaw::Kind::undefended) {
        say(Speaker::opponent, "{0} attacks {1}, and nothing that you declared attacks {0}.",
            name(flaw.attacker), name(member));
      } else if (flaw.attacker == member) {
        say(Speaker::opponent, "{} attacks itself.", name(member));
      } else {
        say(Speaker::opponent, "{} attacks {}, and you declared both.", name(flaw.attacker),
            name(member));
      }
    }
    say(Speaker::proponent, "I give up {}.", set(lost));
  }

  const Framework& framework_;
  const Run& run_;
  std::vector<Column> columns_;
  /// For each argument, the first of the inputs that attacks it.
  std::vector<Argument> answers_;
  std::size_t round_ = 0;
  std::vector<Line> lines_;
};

}  // namespace

std::string_view name_of(Speaker speaker) {
  constexpr std::array names{"Proponent", "Opponent", "Judge"};
  return names.at(static_cast<std::size_t>(speaker));
}

std::vector<Line> dialogue_of(const Framework& framework, const Run& run,
                              const std::vector<Finding>& verdicts, const Control& control) {
  Narrator narrator(framework, run);
  for (const Round& round : run.rounds) {
    control.check();
    narrator.tell(round);
  }
  return std::move(narrator).conclude(verdicts);
}

}  // namespace arguarena::neural

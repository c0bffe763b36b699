#include "core/aba/abstraction.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "core/framework/builder.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::aba {
namespace {

[[noreturn]] void refuse(std::size_t limit, std::string_view what) {
  throw InputError(fmt::format(
      "the abstract framework would pass the limit of {} {}; 'solve' and 'aba extensions' work "
      "without one",
      limit, what));
}

/// Finds each atom's minimal supports, by combining each new one with those already known.
class Supports {
 public:
  Supports(const Framework& framework, const Control& control)
      : framework_(framework), control_(control), found_(framework.size()) {
    for (const Atom assumption : framework.assumptions()) offer(assumption, {assumption});
    for (const RuleId rule : framework.rules()) {
      if (framework.body(rule).empty()) offer(framework.head(rule), {});
    }
    while (!waiting_.empty()) {
      // Smaller supports come first, so one that is kept is never undercut later.
      std::ranges::pop_heap(waiting_, std::greater{});
      const auto [size, atom, support] = std::move(waiting_.back());
      waiting_.pop_back();
      if (is_covered(found_[atom], support)) continue;
      if (++count_ > max_abstract_arguments) refuse(max_abstract_arguments, "arguments");
      found_[atom].push_back(support);
      for (const RuleId rule : framework.rules_using(atom)) combine(rule, atom, support);
    }
  }

  const std::vector<Extension>& of(Atom atom) const { return found_[atom]; }

 private:
  bool is_covered(const std::vector<Extension>& known, const Extension& support) {
    constexpr std::size_t most_steps = 100'000'000;
    control_.check();
    steps_ += known.size() + support.size() + 50;
    if (steps_ > most_steps) refuse(most_steps, "steps of search");
    return std::ranges::any_of(
        known, [&](const Extension& other) { return std::ranges::includes(support, other); });
  }

  void offer(Atom atom, Extension support) {
    waiting_.emplace_back(support.size(), atom, std::move(support));
    std::ranges::push_heap(waiting_, std::greater{});
  }

  void combine(RuleId rule, Atom changed, const Extension& support) {
    const auto body = framework_.body(rule);
    if (std::ranges::any_of(body, [&](Atom atom) { return found_[atom].empty(); })) return;
    std::vector<Extension> unions{support};
    for (const Atom atom : body) {
      if (atom == changed) continue;
      std::vector<Extension> longer;
      for (const Extension& first : unions) {
        for (const Extension& second : found_[atom]) {
          Extension both;
          std::ranges::set_union(first, second, std::back_inserter(both));
          if (!is_covered(longer, both)) longer.push_back(std::move(both));
        }
      }
      unions = std::move(longer);
    }
    for (Extension& each : unions) {
      if (!is_covered(found_[framework_.head(rule)], each)) {
        offer(framework_.head(rule), std::move(each));
      }
    }
  }

  const Framework& framework_;
  const Control& control_;
  std::vector<std::vector<Extension>> found_;
  std::vector<std::tuple<std::size_t, Atom, Extension>> waiting_;
  std::size_t count_ = 0;
  std::size_t steps_ = 0;
};

/// "flies(tweety)" gives flies_tweety, which other tools can read too, and then flies_tweety_2.
/// `number` is the next one to try for this claim.
std::string new_name(const std::string& claim, const FrameworkBuilder& builder,
                     std::size_t& number) {
  std::string stem;
  for (const char letter : claim) {
    if (letter == ')' || letter == '\'') continue;
    const auto byte = static_cast<unsigned char>(letter);
    stem += byte > 127 || std::isalnum(byte) != 0 ? letter : '_';
  }
  std::string name = stem;
  while (name.empty() || builder.find(name)) name = fmt::format("{}_{}", stem, number++);
  return name;
}

}  // namespace

arguarena::Framework abstract_framework(const Document& document, const Control& control) {
  document.require_flat("an abstract framework");
  const Framework& framework = document.framework;
  const Supports supports(framework, control);
  FrameworkBuilder builder;
  std::vector<std::vector<Argument>> claiming(framework.size());
  std::vector<std::vector<Argument>> assuming(framework.size());
  for (const Atom claim : framework.atoms()) {
    std::size_t number = 2;
    for (const Extension& support : supports.of(claim)) {
      const std::string name = document.name(claim);
      const Argument argument = builder.add_argument(
          new_name(name, builder, number),
          {.text = fmt::format("{{{}}} ⊢ {}", join(document.names(support)), name)});
      claiming[claim].push_back(argument);
      for (const Atom assumption : support) assuming[assumption].push_back(argument);
    }
  }
  std::size_t attacks = 0;
  for (const auto& [assumption, contrary] : framework.ingredients().contraries) {
    attacks += claiming[contrary].size() * assuming[assumption].size();
    if (attacks > max_abstract_attacks) refuse(max_abstract_attacks, "attacks");
    for (const Argument from : claiming[contrary]) {
      for (const Argument to : assuming[assumption]) builder.add_attack({from, to});
    }
  }
  return std::move(builder).build();
}

}  // namespace arguarena::aba

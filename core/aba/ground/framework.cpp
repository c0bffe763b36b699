#include "core/aba/ground/framework.hpp"

#include <algorithm>

namespace arguarena::aba {

Framework::Framework(Ingredients ingredients)
    : made_of_(std::move(ingredients)), assumed_(made_of_.size) {
  for (const Atom assumption : made_of_.assumptions) assumed_[assumption] = 1;
  made_of_.assumptions.clear();
  for (const Atom atom : atoms()) {
    if (is_assumption(atom)) made_of_.assumptions.push_back(atom);
  }
  contraries_ = Lists(size(), [&](auto put) {
    for (const auto& [assumption, contrary] : made_of_.contraries) put(assumption, contrary);
  });
  targets_ = Lists(size(), [&](auto put) {
    for (const auto& [assumption, contrary] : made_of_.contraries) put(contrary, assumption);
  });
  rules_for_ = Lists(size(), [&](auto put) {
    for (const RuleId rule : rules()) {
      if (head(rule) != no_atom) put(head(rule), rule);
    }
  });
  rules_using_ = Lists(size(), [&](auto put) {
    for (const RuleId rule : rules()) {
      for (const Atom atom : body(rule)) put(atom, rule);
    }
  });
}

std::vector<Atom> Demands::atoms() const {
  std::vector<Atom> all = derived;
  all.insert(all.end(), underived.begin(), underived.end());
  return all;
}

Marks derive(const Framework& framework, std::span<const Atom> given,
             std::vector<RuleId>* reasons) {
  Marks derived(framework.size());
  if (reasons != nullptr) reasons->assign(framework.size(), 0);
  std::vector<Atom> queue;
  const auto reach = [&](Atom atom) {
    if (derived[atom] != 0) return false;
    derived[atom] = 1;
    queue.push_back(atom);
    return true;
  };
  const auto fire = [&](RuleId rule) {
    if (framework.is_constraint(rule) || !reach(framework.head(rule))) return;
    if (reasons != nullptr) (*reasons)[framework.head(rule)] = rule;
  };
  std::ranges::for_each(given, reach);
  std::vector<std::uint32_t> missing(framework.rules().size());
  for (const RuleId rule : framework.rules()) {
    missing[rule] = static_cast<std::uint32_t>(framework.body(rule).size());
    if (missing[rule] == 0) fire(rule);
  }
  for (std::size_t next = 0; next != queue.size();) {
    for (const RuleId rule : framework.rules_using(queue[next++])) {
      if (--missing[rule] == 0) fire(rule);
    }
  }
  return derived;
}

}  // namespace arguarena::aba

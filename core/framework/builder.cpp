#include "core/framework/builder.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/support/characters.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena {
namespace {

void check_numbers(double weight, double probability) {
  constexpr double heaviest = 1e15;
  if (!(weight >= 0 && weight <= heaviest)) {
    throw InputError(fmt::format("a weight must be from 0 to 1e15, not {}", weight));
  }
  if (!(probability >= 0 && probability <= 1)) {
    throw InputError(fmt::format("a probability must be from 0 to 1, not {}", probability));
  }
}

void check_name(std::string_view name) {
  if (name.empty()) throw InputError("an argument needs a name");
  if (std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; })) {
    throw InputError("the name " + quote(name) + " holds a control character");
  }
}

void check_encoding(std::string_view text) {
  if (const auto cause = why_not_text(text)) throw InputError(*cause);
}

}  // namespace

Argument FrameworkBuilder::add_argument(std::string_view name, ArgumentDetails details) {
  if (const auto known = find(name)) {
    if (details == made_.details(*known)) return *known;
    throw InputError("the argument " + quote(name) + " is declared twice, with different details");
  }
  check_name(name);
  check_encoding(name);
  if (made_.names_.size() == max_arguments) {
    throw InputError(fmt::format("more than the limit of {} arguments", max_arguments));
  }
  if (details != ArgumentDetails{}) {
    check_numbers(details.weight, details.probability);
    check_encoding(details.text);
    made_.argument_details_.resize(made_.names_.size());
    made_.argument_details_.push_back(std::move(details));
  }
  return made_.names_.add(name);
}

void FrameworkBuilder::add_attack(Attack attack, AttackDetails details) {
  if (attacks_.size() == max_attacks) {
    throw InputError(fmt::format("more than the limit of {} attacks", max_attacks));
  }
  if (details != AttackDetails{}) {
    check_numbers(details.weight, details.probability);
    attack_details_.resize(attacks_.size());
    attack_details_.push_back(details);
  }
  attacks_.push_back(attack);
}

Framework FrameworkBuilder::build(const std::function<void(const Conflict&)>& on_conflict) && {
  if (attack_details_.empty()) {
    made_.graph_ = Graph(made_.names_.size(), std::move(attacks_));
    return std::move(made_);
  }
  made_.graph_ = Graph(made_.names_.size(), attacks_);
  made_.attack_details_.resize(made_.graph_.attack_count());
  attack_details_.resize(attacks_.size());
  std::vector<bool> seen(made_.graph_.attack_count());
  for (std::size_t order = 0; order < attacks_.size(); ++order) {
    const Attack attack = attacks_[order];
    const std::size_t index = made_.graph_.attack_index(attack).value();
    if (seen[index] && made_.attack_details_[index] != attack_details_[order]) {
      const Conflict conflict{
          order, fmt::format("the attack from {} to {} has two different weights or probabilities",
                             quote(made_.name(attack.from)), quote(made_.name(attack.to)))};
      if (on_conflict) on_conflict(conflict);
      throw InputError(conflict.cause);
    }
    seen[index] = true;
    made_.attack_details_[index] = attack_details_[order];
  }
  return std::move(made_);
}

}  // namespace arguarena

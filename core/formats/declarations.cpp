#include "core/formats/declarations.hpp"

#include <utility>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena {

void Declarations::argument(const char* position, std::string_view name, ArgumentDetails details) {
  try {
    builder_.add_argument(name, std::move(details));
  } catch (const InputError& error) {
    input_.fail(position, error.what());
  }
}

void Declarations::attack(const char* position, std::string_view from, std::string_view to,
                          AttackDetails details) {
  const auto attacker = builder_.find(from);
  const auto target = builder_.find(to);
  if (attacker && target) {
    add_attack(position, {*attacker, *target}, details);
  } else {
    early_attacks_.push_back({position, early_name(from), early_name(to), details});
  }
}

Argument Declarations::early_name(std::string_view name) {
  const auto known = early_names_.find(name);
  return known ? *known : early_names_.add(name);
}

void Declarations::add_attack(const char* position, Attack attack, AttackDetails details) {
  if (sought_ != nullptr && sought_->attacks_before == attacks_added_++) {
    input_.fail(position, sought_->cause);
  }
  try {
    builder_.add_attack(attack, details);
  } catch (const InputError& error) {
    input_.fail(position, error.what());
  }
}

void Declarations::add_early_attacks() {
  std::vector<std::optional<Argument>> arguments(early_names_.size());
  for (Argument index = 0; index < arguments.size(); ++index) {
    arguments[index] = builder_.find(early_names_[index]);
  }
  for (const EarlyAttack& early : std::exchange(early_attacks_, {})) {
    const auto declared = [&](Argument index) {
      if (const auto argument = arguments[index]) return *argument;
      input_.fail(early.position,
                  "this attack names the undeclared argument " + quote(early_names_[index]));
    };
    add_attack(early.position, {declared(early.from), declared(early.to)}, early.details);
  }
}

Framework Declarations::collect(const Input& input, void (*parse)(const Input&, Declarations&)) {
  const auto read = [&](const FrameworkBuilder::Conflict* sought) {
    Declarations declarations(input);
    declarations.sought_ = sought;
    parse(input, declarations);
    declarations.add_early_attacks();
    return std::move(declarations.builder_);
  };
  return read(nullptr).build([&](const FrameworkBuilder::Conflict& conflict) { read(&conflict); });
}

}  // namespace arguarena

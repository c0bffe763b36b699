#include "core/framework/framework.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/support/error.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace arguarena {

std::string Framework::name(Argument argument) const {
  return names_.size() == 0 ? std::to_string(argument + 1) : std::string(names_[argument]);
}

std::optional<Argument> Framework::find(std::string_view name) const {
  if (names_.size() > 0) return names_.find(name);
  const auto number = parse_whole(name);
  if (!number || *number < 1 || *number > size() || std::to_string(*number) != name) return {};
  return static_cast<Argument>(*number - 1);
}

Argument Framework::at(std::string_view name) const {
  if (const auto argument = find(name)) return *argument;
  constexpr Argument most_listed = 12;
  std::vector<std::string> valid;
  for (Argument argument = 0; argument < std::min(size(), most_listed); ++argument) {
    valid.push_back(this->name(argument));
  }
  if (size() > most_listed) valid.push_back(fmt::format("and {} more", size() - most_listed));
  throw InputError(unknown_name("argument", name, valid));
}

const ArgumentDetails& Framework::details(Argument argument) const {
  static const ArgumentDetails plain;
  return argument < argument_details_.size() ? argument_details_[argument] : plain;
}

const AttackDetails& Framework::details(Attack attack) const {
  static const AttackDetails plain;
  return attack_details_.empty() ? plain : attack_details_[graph_.attack_index(attack).value()];
}

std::uint64_t Framework::fingerprint() const {
  std::uint64_t hash = size();
  for (const Argument argument : graph_.arguments()) {
    for (const char letter : name(argument)) hash = mix(hash, static_cast<unsigned char>(letter));
    hash = mix(hash, 256 + graph_.targets(argument).size());
    for (const Argument target : graph_.targets(argument)) hash = mix(hash, target);
  }
  return hash;
}

bool Framework::operator==(const Framework& other) const {
  return graph_ == other.graph_ && attack_details_ == other.attack_details_ &&
         std::ranges::all_of(graph_.arguments(), [&](Argument argument) {
           return name(argument) == other.name(argument) &&
                  details(argument) == other.details(argument);
         });
}

}  // namespace arguarena

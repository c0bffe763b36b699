#include "core/framework/draft.hpp"

#include <set>

#include "core/framework/builder.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena {

FrameworkDraft::FrameworkDraft(const Framework& framework) {
  for (const Argument argument : framework.graph().arguments()) {
    arguments.push_back({framework.name(argument), framework.details(argument)});
  }
  for (const Attack attack : framework.graph().attack_list()) {
    attacks.emplace_hint(attacks.end(), attack, framework.details(attack));
  }
}

Argument FrameworkDraft::add(ArgumentDetails details) {
  constexpr int letters = 26;
  std::set<std::string_view> taken;
  for (const Member& member : arguments) taken.insert(member.name);
  std::string name = "a";
  for (int count = 1; taken.contains(name); ++count) {
    name = static_cast<char>('a' + count % letters);
    if (count >= letters) name += std::to_string(count / letters);
  }
  arguments.push_back({name, std::move(details)});
  return static_cast<Argument>(arguments.size() - 1);
}

void FrameworkDraft::remove(std::span<const Argument> leaving) {
  constexpr Argument gone = ~Argument{0};
  std::vector<Argument> renumbered(arguments.size());
  for (const Argument argument : leaving) renumbered[argument] = gone;
  std::vector<Member> staying;
  for (std::size_t old = 0; old < arguments.size(); ++old) {
    if (renumbered[old] == gone) continue;
    renumbered[old] = static_cast<Argument>(staying.size());
    staying.push_back(std::move(arguments[old]));
  }
  arguments = std::move(staying);
  std::map<Attack, AttackDetails> kept;
  for (const auto& [attack, details] : attacks) {
    const Attack moved{renumbered[attack.from], renumbered[attack.to]};
    if (moved.from != gone && moved.to != gone) kept.emplace_hint(kept.end(), moved, details);
  }
  attacks = std::move(kept);
}

Framework FrameworkDraft::build() const {
  FrameworkBuilder builder;
  for (const Member& member : arguments) {
    if (builder.find(member.name)) {
      throw InputError("there is already an argument called " + quote(member.name));
    }
    builder.add_argument(member.name, member.details);
  }
  for (const auto& [attack, details] : attacks) builder.add_attack(attack, details);
  return std::move(builder).build();
}

}  // namespace arguarena

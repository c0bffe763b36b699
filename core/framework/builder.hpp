#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "core/framework/framework.hpp"

namespace arguarena {

/// Collects arguments and attacks. What a framework cannot hold gets an InputError.
class FrameworkBuilder {
 public:
  /// An attack was added twice, with different details.
  struct Conflict {
    /// How many attacks had been added before the second of the two.
    std::size_t attacks_before;
    std::string cause;
  };

  /// A name that is already there gives the same argument, and must bring the same details.
  Argument add_argument(std::string_view name, ArgumentDetails details = {});
  std::optional<Argument> find(std::string_view name) const { return made_.names_.find(name); }

  void add_attack(Attack attack, AttackDetails details = {});

  /// Throws an InputError for conflicting attacks, after telling the listener, which may throw a
  /// better one.
  Framework build(const std::function<void(const Conflict&)>& on_conflict = {}) &&;

 private:
  Framework made_;
  std::vector<Attack> attacks_;
  /// As far as the last attack that has any.
  std::vector<AttackDetails> attack_details_;
};

}  // namespace arguarena

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/framework/builder.hpp"
#include "core/support/input.hpp"

namespace arguarena {

/// Takes the named arguments and attacks that a parser finds, in any order, and gives each fault
/// the line where it stands.
class Declarations {
 public:
  explicit Declarations(const Input& input) : input_(input) {}

  void argument(const char* position, std::string_view name, ArgumentDetails details = {});
  void attack(const char* position, std::string_view from, std::string_view to,
              AttackDetails details = {});

  /// Lets the parser read the input, and builds what it declared.
  static Framework collect(const Input& input, void (*parse)(const Input&, Declarations&));

 private:
  /// An attack listed before one of its arguments.
  struct EarlyAttack {
    const char* position;
    Argument from;
    Argument to;
    AttackDetails details;
  };

  void add_attack(const char* position, Attack attack, AttackDetails details);
  void add_early_attacks();
  Argument early_name(std::string_view name);

  const Input& input_;
  FrameworkBuilder builder_;
  Names early_names_;
  std::vector<EarlyAttack> early_attacks_;
  std::size_t attacks_added_ = 0;
  /// Set when reading again to find a conflict's line, so that no position is kept per attack.
  const FrameworkBuilder::Conflict* sought_ = nullptr;
};

}  // namespace arguarena

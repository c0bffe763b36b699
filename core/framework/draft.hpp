#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/framework/framework.hpp"

namespace arguarena {

/// A framework taken apart, so that an editor can change it.
struct FrameworkDraft {
  struct Member {
    std::string name;
    ArgumentDetails details;
  };

  std::vector<Member> arguments;
  std::map<Attack, AttackDetails> attacks;

  explicit FrameworkDraft(const Framework& framework);

  /// Adds an argument under the first free name of a, b, ..., z, a1, b1 and so on.
  Argument add(ArgumentDetails details);
  /// Removes the arguments with their attacks. Later arguments move up.
  void remove(std::span<const Argument> leaving);
  /// Throws an InputError for a name used twice, and for whatever FrameworkBuilder refuses.
  Framework build() const;
};

}  // namespace arguarena

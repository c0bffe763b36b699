#pragma once

#include <optional>
#include <string>

#include "app/cli/command.hpp"
#include "core/support/control.hpp"
#include "core/support/input.hpp"

namespace arguarena::cli {

Command aba_learn_command();
Command aba_agent_command();

/// What `solve` asks of an assumption-based framework.
struct AbaTask {
  /// Such as "DC-CO".
  std::string name;
  std::optional<std::string> claim;
  bool explain = false;
  bool json = false;
};

void solve_aba(const Input& input, const AbaTask& task, const Control& control);

std::vector<Input> open_all(const std::vector<std::string>& files);

}  // namespace arguarena::cli

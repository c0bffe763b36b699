#pragma once

#include "core/aba/ground/framework.hpp"
#include "core/support/input.hpp"

namespace arguarena::aba {

inline constexpr std::size_t max_iccma_atoms = 10'000'000;

/// Whether the text starts with "p aba".
bool has_iccma_header(const Input& input);

struct IccmaFile {
  /// The file's atom 1 is atom 0.
  Framework framework;
  /// Where each rule stands in the text.
  std::vector<const char*> rule_positions;
};

IccmaFile read_iccma(const Input& input);

}  // namespace arguarena::aba

#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "core/support/input.hpp"

namespace arguarena::aba {

inline constexpr std::size_t max_term_depth = 100;

/// A term as it was written.
struct Node {
  /// A comparison's text is its sign, and its two children are the sides.
  enum class Kind { name, quoted, number, variable, list, comparison };

  Kind kind = Kind::name;
  /// It lies within the input, so it also gives the position.
  std::string_view text;
  std::vector<Node> children;
};

/// "HEAD.", "HEAD :- BODY." or, with no head, ":- BODY."
struct Statement {
  const Node* head;
  const std::vector<Node>& body;
};

/// Whether the text is a name or a whole number as it stands.
bool needs_no_quotes(std::string_view text);

/// Reads the part of Prolog that frameworks are written in. A syntax error gets an InputError.
void parse_statements(const Input& input, const std::function<void(const Statement&)>& visit);

}  // namespace arguarena::aba

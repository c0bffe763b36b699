#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arguarena::aba {

/// One use of a transformation rule of ABA Learning (Proietti and Toni 2022).
struct Transformation {
  enum class Kind { rote_learning, folding, assumption_introduction, subsumption };

  Kind kind;
  /// What it adds or drops.
  std::string text;
  /// Why, where that is not plain.
  std::string reason;

  /// Such as "rote learning".
  std::string_view name() const;
};

struct Trace {
  std::vector<Transformation> steps;
  /// Where a rule names an individual, and why.
  std::vector<std::string> notes;
};

/// Joins the texts, and counts the rest after the first few: "a, b, c and 9 more".
std::string abridged(std::vector<std::string> texts, std::string_view separator = ", ");

}  // namespace arguarena::aba

#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "agents/induction/data/dataset.hpp"

namespace arguarena::induction {

/// A conjunction of conditions, as its number among the Premises.
using Premise = std::uint32_t;
/// The empty conjunction.
inline constexpr Premise always = 0;

struct Condition {
  enum class Test : std::uint8_t {
    equal,
    unequal,
    /// These two fail on a missing value.
    at_most,
    above,
    /// Holds where another premise does not.
    unless,
    /// Holds where a pattern subsumes the row's description.
    matches,
  };

  Test test = Test::equal;
  std::uint32_t column = 0;
  /// A code of the column, a premise or the number of a pattern, as the test needs.
  std::uint32_t value = 0;
  double threshold = 0;

  static Condition unless(Premise premise) { return {Test::unless, 0, premise}; }
  bool operator==(const Condition&) const = default;
};

/// "=", "!=", "<=" or ">", for the four tests on a column.
inline std::string_view sign_of(Condition::Test test) {
  return std::array{"=", "!=", "<=", ">"}[static_cast<std::size_t>(test)];
}

struct Rule {
  Premise premise = always;
  ClassCode prediction = missing;
  /// Of the rows that its author knows: those that it gets right, and all that it covers.
  std::uint32_t support = 0;
  std::uint32_t covered = 0;

  /// Laplace's estimate of its accuracy.
  double reliability() const { return (support + 1.0) / (covered + 2.0); }
  /// The same for rules that differ only in their counts.
  std::uint64_t key() const { return std::uint64_t{premise} << 32 | prediction; }
  bool operator==(const Rule&) const = default;
};

/// Every premise that has come up over one dataset, each stored once as an earlier premise and one
/// more condition. The leaves of a tree, or the rules of a list, thus share what they have in
/// common, and equal premises have equal numbers.
class Premises {
 public:
  explicit Premises(std::shared_ptr<const Dataset> data);

  const Dataset& data() const { return *data_; }
  std::size_t size() const { return nodes_.size(); }

  Premise extend(Premise premise, const Condition& condition);
  /// The condition that a row matches a tidy pattern.
  Condition matching(Term pattern);

  Premise parent(Premise premise) const { return nodes_[premise].parent; }
  const Condition& last(Premise premise) const { return nodes_[premise].condition; }
  std::uint32_t length(Premise premise) const { return nodes_[premise].length; }
  /// In the order in which they were added.
  std::vector<Condition> conditions(Premise premise) const;
  const Term& pattern(const Condition& condition) const { return patterns_[condition.value]; }

  bool holds(Premise premise, Row row) const;
  bool holds(const Condition& condition, Row row) const {
    using Test = Condition::Test;
    if (condition.test > Test::above) return holds_nested(condition, row);
    const Code code = data_->row(row)[condition.column];
    if (condition.test <= Test::unequal) {
      return (code == condition.value) == (condition.test == Test::equal);
    }
    const double number = data_->columns[condition.column].number(code);
    return condition.test == Test::at_most ? number <= condition.threshold
                                           : number > condition.threshold;
  }

 private:
  struct Node {
    Condition condition;
    Premise parent = always;
    std::uint32_t length = 0;
  };

  bool holds_nested(const Condition& condition, Row row) const;
  std::size_t slot_for(Premise premise, const Condition& condition) const;

  std::shared_ptr<const Dataset> data_;
  std::vector<Node> nodes_{1};
  /// A hash table of the nodes, where `always` marks a vacant slot.
  std::vector<Premise> slots_ = std::vector<Premise>(64);
  std::vector<Term> patterns_;
  std::map<std::string, std::uint32_t> pattern_numbers_;
};

/// What follows from a premise, as far as single conditions show it.
class Consequences {
 public:
  Consequences(const Premises& premises, Premise premise);
  /// Of conditions among which there is no `unless`.
  Consequences(const Premises& premises, std::vector<Condition> plain)
      : premises_(premises), plain_(std::move(plain)) {}

  bool include(const Condition& condition) const;
  bool include(Premise premise) const;
  /// As include, but with no regard to the premise's exceptions.
  bool include_body(Premise premise) const;
  /// Whether the two premises can never both hold.
  bool exclude(Premise premise) const;

 private:
  const Premises& premises_;
  std::vector<Condition> plain_;
  /// Sorted.
  std::vector<Premise> exceptions_;
};

/// Whether a row that meets the first condition must meet the second.
bool implies(const Condition& first, const Condition& second, const Premises& premises);

}  // namespace arguarena::induction

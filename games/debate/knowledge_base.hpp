#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/support/input.hpp"

namespace arguarena {

/// A literal or a rule. Claim c is statement 2c, its negation is 2c + 1, and the rules follow.
using Statement = std::uint32_t;

inline constexpr std::size_t max_statements = 20'000;

constexpr Statement negation(Statement literal) {
  return literal ^ 1;
}

/// What a debate is about. The proponent's thesis is a literal, and the opponent's its negation.
class KnowledgeBase {
 public:
  struct Claim {
    std::string name;
    /// The claim and its negation in words. Either may be empty.
    std::string text;
    std::string denial;
  };

  struct Rule {
    Statement ground;
    Statement conclusion;
  };

  KnowledgeBase(std::vector<Claim> claims, std::vector<Rule> rules,
                const std::vector<Statement>& evidence, Statement thesis);

  Statement size() const { return literal_count() + static_cast<Statement>(rules_.size()); }
  Statement literal_count() const { return static_cast<Statement>(2 * claims_.size()); }
  bool is_literal(Statement statement) const { return statement < literal_count(); }
  const Rule& rule(Statement statement) const { return rules_[statement - literal_count()]; }
  Statement thesis() const { return thesis_; }

  /// Evidence and rules need no support, and cannot be challenged.
  bool is_given(Statement statement) const {
    return !is_literal(statement) || evidence_[statement];
  }
  /// The rules that conclude the literal.
  const std::vector<Statement>& rules_for(Statement literal) const { return rules_for_[literal]; }
  /// The statements that the file mentions, which a player can bring up unasked.
  const std::vector<Statement>& stock() const { return stock_; }
  /// Whether two statements share a claim, or are literals whose claims a rule links.
  bool related(Statement first, Statement second) const;

  /// As the file spells it: "not safe", "cheap -> good".
  std::string formula(Statement statement) const;
  /// In words, where the file gives them.
  std::string words(Statement statement) const;

  /// A hash of all but the words. Stored files hold it, so it must not change.
  std::uint64_t fingerprint() const;

 private:
  std::vector<Claim> claims_;
  std::vector<Rule> rules_;
  std::vector<bool> evidence_;
  Statement thesis_;
  std::vector<std::vector<Statement>> rules_for_;
  std::vector<Statement> stock_;
};

/// Reads the format of docs/debate.md.
KnowledgeBase read_knowledge_base(const Input& input);

}  // namespace arguarena

#include "games/debate/knowledge_base.hpp"

#include <algorithm>

#include "core/support/random.hpp"

namespace arguarena {

KnowledgeBase::KnowledgeBase(std::vector<Claim> claims, std::vector<Rule> rules,
                             const std::vector<Statement>& evidence, Statement thesis)
    : claims_(std::move(claims)),
      rules_(std::move(rules)),
      evidence_(literal_count()),
      thesis_(thesis),
      rules_for_(literal_count()),
      stock_(evidence) {
  for (const Statement literal : evidence) evidence_[literal] = true;
  stock_.insert(stock_.end(), {thesis, negation(thesis)});
  for (Statement statement = literal_count(); statement < size(); ++statement) {
    rules_for_[rule(statement).conclusion].push_back(statement);
    stock_.insert(stock_.end(), {statement, rule(statement).ground, rule(statement).conclusion});
  }
  std::ranges::sort(stock_);
  stock_.erase(std::ranges::unique(stock_).begin(), stock_.end());
}

bool KnowledgeBase::related(Statement first, Statement second) const {
  if (!is_literal(first)) std::swap(first, second);
  const auto mentions = [&](Statement statement, Statement literal) {
    if (is_literal(statement)) return statement / 2 == literal / 2;
    return rule(statement).ground / 2 == literal / 2 ||
           rule(statement).conclusion / 2 == literal / 2;
  };
  if (!is_literal(first)) {
    return mentions(second, rule(first).ground) || mentions(second, rule(first).conclusion);
  }
  if (mentions(second, first)) return true;
  if (!is_literal(second)) return false;
  const auto supports = [&](Statement ground, Statement conclusion) {
    const auto uses_ground = [&](Statement candidate) { return mentions(candidate, ground); };
    return std::ranges::any_of(rules_for(conclusion), uses_ground) ||
           std::ranges::any_of(rules_for(negation(conclusion)), uses_ground);
  };
  return supports(first, second) || supports(second, first);
}

std::string KnowledgeBase::formula(Statement statement) const {
  if (is_literal(statement))
    return (statement % 2 == 0 ? "" : "not ") + claims_[statement / 2].name;
  return formula(rule(statement).ground) + " -> " + formula(rule(statement).conclusion);
}

std::string KnowledgeBase::words(Statement statement) const {
  if (!is_literal(statement)) {
    return "if " + words(rule(statement).ground) + ", then " + words(rule(statement).conclusion);
  }
  const Claim& claim = claims_[statement / 2];
  if (claim.text.empty()) return formula(statement);
  if (statement % 2 == 0) return claim.text;
  return claim.denial.empty() ? "it is false that " + claim.text : claim.denial;
}

std::uint64_t KnowledgeBase::fingerprint() const {
  std::uint64_t hash = thesis_;
  for (Statement statement = 0; statement < size(); ++statement) {
    for (const char letter : formula(statement))
      hash = mix(hash, static_cast<unsigned char>(letter));
    hash = mix(hash, is_given(statement) ? 256 : 257);
  }
  return hash;
}

}  // namespace arguarena

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "core/formats/scanner.hpp"
#include "core/framework/names.hpp"
#include "core/support/error.hpp"
#include "games/debate/knowledge_base.hpp"

namespace arguarena {
namespace {

constexpr std::uint64_t format_version = 1;

bool is_name_letter(char letter) {
  return is_digit(letter) || letter == '_' || !is_ascii(letter) ||
         ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z');
}

class Reader {
 public:
  explicit Reader(const Input& input) : input_(input), scanner_(input) {}

  KnowledgeBase read() {
    for (scanner_.skip_gaps(); !scanner_.done(); scanner_.skip_gaps()) read_line();
    if (!thesis_) throw InputError(input_.name(), 0, "there is no line 'thesis CLAIM'");
    for (std::size_t claim = 0; claim < claims_.size(); ++claim) {
      if (undeclared_at_[claim] == nullptr) continue;
      input_.fail(undeclared_at_[claim],
                  fmt::format("{} is not declared; add the line 'claim {}'",
                              quote(claims_[claim].name), claims_[claim].name));
    }
    return {std::move(claims_), std::move(rules_), {evidence_.begin(), evidence_.end()}, *thesis_};
  }

 private:
  std::string_view take_name() {
    std::string_view name = Scanner(scanner_).take_word();
    name = {name.begin(), std::ranges::find_if_not(name, is_name_letter)};
    name = name.substr(0, std::min(name.find("→"), name.find("“")));
    scanner_.advance(name.size());
    scanner_.skip_blanks();
    return name;
  }

  std::string take_text() {
    std::string text;
    if (scanner_.at_quote()) {
      scanner_.take_quoted(text);
    } else if (scanner_.rest().starts_with("“")) {
      // Many editors curl the quotation marks as they are typed.
      constexpr std::size_t mark = std::string_view("“").size();
      const std::string_view line = Scanner(scanner_).take_line();
      const std::size_t end = line.find("”");
      if (end == std::string_view::npos) scanner_.fail("a quotation mark is not closed");
      text = line.substr(mark, end - mark);
      scanner_.advance(end + mark);
    }
    scanner_.skip_blanks();
    return text;
  }

  Statement take_claim() {
    const char* position = scanner_.position();
    const std::string_view name = take_name();
    if (name.empty()) scanner_.fail_expecting("a claim's name, of letters, digits and _");
    if (equal_ignoring_case(name, "not")) scanner_.fail("'not' cannot be a claim's name");
    if (const auto known = names_.find(name)) return 2 * *known;
    claims_.push_back({std::string(name)});
    undeclared_at_.push_back(position);
    return 2 * names_.add(name);
  }

  Statement take_literal() {
    const bool negated = equal_ignoring_case(Scanner(scanner_).take_word(), "not");
    if (negated) take_name();
    return take_claim() + (negated ? 1 : 0);
  }

  void read_version() {
    const auto version = parse_whole(take_name());
    if (!version || *version == 0) scanner_.fail("expected a version number");
    if (*version > format_version) {
      scanner_.fail(fmt::format("format version {} needs a newer arguarena", *version));
    }
  }

  void read_claim() {
    const std::size_t index = take_claim() / 2;
    KnowledgeBase::Claim& claim = claims_[index];
    if (std::exchange(undeclared_at_[index], nullptr) == nullptr) {
      scanner_.fail("the claim " + quote(claim.name) + " is declared twice");
    }
    claim.text = take_text();
    claim.denial = take_text();
  }

  void read_thesis() {
    const Statement thesis = take_literal();
    if (thesis_ && *thesis_ != negation(thesis)) {
      scanner_.fail("a second thesis must be the negation of the first");
    }
    thesis_ = thesis_.value_or(thesis);
  }

  void read_rule() {
    const Statement ground = take_literal();
    if (!scanner_.rest().starts_with("->") && !scanner_.rest().starts_with("→")) {
      scanner_.fail_expecting("'->'");
    }
    scanner_.advance(scanner_.peek() == '-' ? 2 : std::string_view("→").size());
    scanner_.skip_blanks();
    const Statement conclusion = take_literal();
    if (ground / 2 == conclusion / 2) scanner_.fail("a rule must link two different claims");
    if (known_rules_.emplace(ground, conclusion).second) rules_.push_back({ground, conclusion});
  }

  void read_line() {
    const std::string_view line = Scanner(scanner_).take_line();
    if (const auto cause = why_not_text(line)) scanner_.fail(*cause);
    const std::string keyword = lower_case(scanner_.take_word());
    scanner_.skip_blanks();
    if (keyword == "version") {
      read_version();
    } else if (keyword == "claim") {
      read_claim();
    } else if (keyword == "thesis") {
      read_thesis();
    } else if (keyword == "evidence") {
      evidence_.insert(take_literal());
    } else if (keyword == "rule") {
      read_rule();
    } else {
      scanner_.fail(
          unknown_name("keyword", keyword, {"version", "claim", "thesis", "evidence", "rule"}));
    }
    if (!scanner_.at_content_end()) scanner_.fail_expecting("the line's end");
    if (thesis_ && (evidence_.contains(*thesis_) || evidence_.contains(negation(*thesis_)))) {
      scanner_.fail("a thesis cannot be evidence, for nobody could challenge it");
    }
    if (2 * claims_.size() + rules_.size() > max_statements) {
      scanner_.fail(fmt::format("more than the limit of {} literals and rules", max_statements));
    }
  }

  const Input& input_;
  Scanner scanner_;
  Names names_;
  std::vector<KnowledgeBase::Claim> claims_;
  /// Where each claim was first used, until it is declared.
  std::vector<const char*> undeclared_at_;
  std::vector<KnowledgeBase::Rule> rules_;
  std::set<std::pair<Statement, Statement>> known_rules_;
  std::set<Statement> evidence_;
  std::optional<Statement> thesis_;
};

}  // namespace

KnowledgeBase read_knowledge_base(const Input& input) {
  return Reader(input).read();
}

}  // namespace arguarena

#include "core/aba/logic/reader.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/aba/ground/iccma.hpp"
#include "core/aba/logic/syntax.hpp"
#include "core/formats/scanner.hpp"
#include "core/support/error.hpp"

namespace arguarena::aba {
namespace {

constexpr std::string_view version_line = "% arguarena aba, version ";
constexpr std::uint64_t format_version = 1;

void check_version(const Input& input) {
  Scanner scanner(input);
  if (!scanner.rest().starts_with(version_line)) return;
  scanner.advance(version_line.size());
  if (parse_whole(scanner.take_while(is_digit)) > format_version) {
    scanner.fail("a later release of arguarena wrote this file");
  }
}

/// Quotation marks change nothing here, or a saved program would mean something else without them.
bool is_named(const Node& node, std::string_view name) {
  const bool quoted = node.kind == Node::Kind::quoted;
  return (quoted ? node.text.substr(1, node.text.size() - 2) : node.text) == name;
}

bool is(const Node& node, std::string_view name, std::size_t arity) {
  return node.children.size() == arity && is_named(node, name);
}

/// Turns the statements of one file into clauses.
class Reader {
 public:
  Reader(Program& program, const Input& input)
      : program_(program), input_(input), source_(program.sources.size()) {
    program.sources.push_back(input);
  }

  void read(const Statement& statement) {
    variables_.clear();
    conditions_ = statement.body.size();
    if (statement.head == nullptr) {
      for (const Node& goal : statement.body) read_goal(goal);
      return;
    }
    const Node& head = *statement.head;
    if (is_named(head, "aba_asp")) return read_goal(head);
    if (is(head, "pos", 1) || is(head, "neg", 1)) {
      if (!statement.body.empty()) fail(head, "an example takes no body");
      return read_example(head.children[0], is_named(head, "pos"));
    }
    if (is(head, "assumption", 1)) return declare(program_.assumptions, head, statement.body);
    if (is(head, "actionable", 1)) return declare(program_.actionables, head, statement.body);
    if (is(head, "contrary", 2)) return declare(program_.contraries, head, statement.body);
    if (is_named(head, "assumption") || is_named(head, "contrary") ||
        is_named(head, "actionable")) {
      fail(head, "write assumption(ATOM), contrary(ASSUMPTION,ATOM) or actionable(ASSUMPTION)");
    }
    Clause clause{pattern(head)};
    for (const Node& node : statement.body) {
      if (node.kind != Node::Kind::comparison && !is(node, "true", 0)) {
        clause.body.push_back(pattern(node));
      }
    }
    add(program_.rules, std::move(clause), head, statement.body);
  }

 private:
  [[noreturn]] void fail(const Node& node, const std::string& cause) const {
    input_.fail(&node.text.front(), cause);
  }

  /// One spelling for each constant, so that 'tweety' is tweety.
  std::string spelling(const Node& node) const {
    if (node.kind != Node::Kind::quoted) return std::string(node.text);
    if (const auto cause = why_not_text(node.text)) fail(node, *cause);
    std::string text;
    for (std::size_t index = 1; index + 1 < node.text.size(); ++index) {
      const char letter = node.text[index];
      const char meant = letter == '\\' || letter == node.text[0] ? node.text[++index] : letter;
      text += letter == '\\' && meant == 'n' ? '\n' : letter == '\\' && meant == 'r' ? '\r' : meant;
    }
    // Digits need no quotation marks as a constant, but do before a bracket.
    std::string written = written_constant(text);
    return is_digit(written[0]) && !node.children.empty() ? '\'' + written + '\'' : written;
  }

  /// A nested term is one constant.
  std::string constant_text(const Node& node) const {
    if (node.kind == Node::Kind::variable) {
      fail(node, fmt::format("the variable {} stands in a nested term, which could make the "
                             "framework infinite",
                             node.text));
    }
    std::vector<std::string> children;
    children.reserve(node.children.size());
    for (const Node& child : node.children) children.push_back(constant_text(child));
    if (node.kind == Node::Kind::list) return '[' + join(children, ",") + ']';
    return spelling(node) + (children.empty() ? "" : '(' + join(children, ",") + ')');
  }

  Term term(const Node& node) {
    if (node.kind != Node::Kind::variable) return program_.symbols.constant(constant_text(node));
    if (conditions_ > max_schema_body) {
      fail(node, fmt::format("a rule with variables has more than the limit of {} conditions",
                             max_schema_body));
    }
    auto known = node.text == "_" ? variables_.end() : std::ranges::find(variables_, node.text);
    if (known == variables_.end()) known = variables_.insert(known, node.text);
    return variable(known - variables_.begin());
  }

  Pattern pattern(const Node& node) {
    if (node.kind == Node::Kind::variable || node.kind == Node::Kind::list) {
      fail(node, fmt::format("expected an atom, found {}; a name starts with a small letter",
                             quote(node.text)));
    }
    if (is(node, "not", 1)) {
      fail(node, "there is no negation: use an assumption whose contrary is that atom");
    }
    if (node.children.size() > max_arity) {
      fail(node, fmt::format("an atom has more than the limit of {} arguments", max_arity));
    }
    Pattern made{program_.symbols.predicate(spelling(node), node.children.size())};
    for (const Node& child : node.children) made.terms.push_back(term(child));
    return made;
  }

  /// Adds the clause with the body's comparisons.
  void add(std::vector<Clause>& list, Clause clause, const Node& head,
           const std::vector<Node>& body) {
    using enum Test::Kind;
    static const std::map<std::string_view, Test::Kind> kinds{
        {"\\=", different}, {"\\==", different}, {"!=", different}, {"<", less},
        {"=<", at_most},    {"<=", at_most},     {">", greater},    {">=", at_least}};
    std::vector<std::pair<Term, Term>> equalities;
    for (const Node& node : body) {
      if (node.kind != Node::Kind::comparison) continue;
      const Term left = term(node.children[0]);
      const Term right = term(node.children[1]);
      if (kinds.contains(node.text)) {
        clause.tests.push_back({kinds.at(node.text), left, right});
      } else {
        equalities.emplace_back(left, right);
      }
    }
    apply(std::move(equalities), clause);
    clause.place = {source_, &head.text.front()};
    list.push_back(std::move(clause));
  }

  static void apply(std::vector<std::pair<Term, Term>> equalities, Clause& clause) {
    while (!equalities.empty()) {
      const Term from = std::min(equalities.back().first, equalities.back().second);
      const Term to = std::max(equalities.back().first, equalities.back().second);
      equalities.pop_back();
      if (!is_variable(from)) {
        if (from != to) clause.tests.push_back({Test::Kind::different, to, to});  // Never holds.
        continue;
      }
      const auto replace = [&](Term& term) { term = term == from ? to : term; };
      Clause::for_each_term(clause, replace);
      for (auto& [left, right] : equalities) {
        replace(left);
        replace(right);
      }
    }
  }

  void declare(std::vector<Clause>& list, const Node& head, const std::vector<Node>& body) {
    for (const Node& node : body) {
      const bool idle = is(node, "assumption", 1) && !is_named(head, "assumption");
      if (node.kind == Node::Kind::comparison || idle) continue;
      fail(node, fmt::format("{}(...) cannot depend on {}; put that condition in the rules",
                             head.text, quote(node.text)));
    }
    Clause clause{pattern(head.children[0])};
    if (head.children.size() == 2) {
      clause.body.push_back(std::exchange(clause.head, pattern(head.children[1])));
    }
    add(list, std::move(clause), head, body);
  }

  void read_example(const Node& node, bool positive) {
    Clause example{pattern(node), {}, {}, {source_, &node.text.front()}};
    if (!example.head.is_ground()) {
      fail(node, fmt::format("an example cannot have a variable, such as {}", variables_[0]));
    }
    (positive ? program_.positives : program_.negatives).push_back(std::move(example));
  }

  void read_goal(const Node& goal) {
    if (goal.text == "set_lopt") return;  // ABALearn's options say nothing about the problem.
    const auto& parts = goal.children;
    if (!is_named(goal, "aba_asp") || parts.size() < 3 || parts[1].kind != Node::Kind::list ||
        parts[2].kind != Node::Kind::list) {
      fail(goal, "a rule needs a head; the only goal is aba_asp(FILE,[POSITIVES],[NEGATIVES])");
    }
    for (const Node& example : parts[1].children) read_example(example, true);
    for (const Node& example : parts[2].children) read_example(example, false);
  }

  Program& program_;
  const Input& input_;
  std::size_t source_;
  /// Of the statement being read.
  std::vector<std::string_view> variables_;
  std::size_t conditions_ = 0;
};

void check_examples(const Program& program) {
  std::map<Pattern, Place> positives;
  for (const Clause& example : program.positives) positives.emplace(example.head, example.place);
  for (const Clause& example : program.negatives) {
    const auto found = positives.find(example.head);
    if (found == positives.end()) continue;
    const Input& other = program.sources[found->second.source];
    program.fail(example.place,
                 fmt::format("{} is both a negative example and, at {}:{}, a positive one",
                             program.symbols.text(example.head), other.name(),
                             other.line_at(found->second.position)));
  }
}

}  // namespace

void read_into(Program& program, const Input& input) {
  if (has_iccma_header(input)) {
    throw InputError(input.name(), 0,
                     "this is in ICCMA's syntax ('p aba N'), but here rules are written "
                     "'p(X) :- q(X).'");
  }
  check_version(input);
  Reader reader(program, input);
  parse_statements(input, [&](const Statement& statement) { reader.read(statement); });
  check_examples(program);
}

Program read_program(const std::vector<Input>& inputs) {
  Program program;
  for (const Input& input : inputs) read_into(program, input);
  return program;
}

void read_examples(Program& program, const Input& input) {
  const std::size_t before = program.positives.size() + program.negatives.size();
  read_into(program, input);
  if (program.positives.size() + program.negatives.size() > before) return;
  throw InputError(input.name(), 0, "there are no examples: write pos(ATOM). and neg(ATOM).");
}

std::vector<Pattern> read_claims(Program& program, const std::vector<std::string>& texts) {
  std::vector<Pattern> claims;
  const std::size_t known = program.symbols.predicate_count();
  for (const std::string& text : texts) {
    std::string_view atoms = trim(text);
    if (atoms.ends_with('.')) atoms.remove_suffix(1);
    // Read as the body of a rule, with the program's symbols.
    Program scratch{program.symbols};
    read_into(scratch, Input::from_text(fmt::format("0 :- {}.", atoms), quote(text)));
    if (scratch.rules.size() != 1 || scratch.rules[0].body.empty() ||
        scratch.rules[0].variables() > 0) {
      throw InputError(
          fmt::format("{} is not an atom without variables, such as flies(tweety)", quote(text)));
    }
    for (const Pattern& claim : scratch.rules[0].body) {
      const Symbols& symbols = scratch.symbols;
      if (claim.predicate >= known) {
        std::vector<std::string> valid;
        valid.reserve(known);
        for (Predicate each = 0; each < known; ++each) valid.emplace_back(symbols.signature(each));
        throw InputError(unknown_name("predicate", symbols.signature(claim.predicate), valid));
      }
      Pattern& kept = claims.emplace_back(claim);
      for (Term& term : kept.terms) term = program.symbols.constant(symbols.text(term));
    }
  }
  return claims;
}

std::string saved_text(const std::vector<Input>& files, std::string_view comment,
                       std::string_view statements) {
  std::string text = fmt::format("{}{}\n", version_line, format_version);
  for (const Input& file : files) {
    Scanner scanner(file);
    if (scanner.rest().starts_with(version_line)) scanner.take_line();
    text += fmt::format("{}\n\n", trim(scanner.rest()));
  }
  return text + fmt::format("% {}\n{}", comment, statements);
}

}  // namespace arguarena::aba

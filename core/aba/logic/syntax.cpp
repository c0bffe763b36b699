#include "core/aba/logic/syntax.hpp"

#include <fmt/core.h>
#include <tao/pegtl.hpp>

#include "core/formats/scanner.hpp"

namespace arguarena::aba {
namespace {

namespace peg = tao::pegtl;

/// Fails the parse for good, with what should have stood there.
enum class Wanted { statement, term, arguments_end, list_end, head_end, body_end, quote, comment };
template <Wanted>
struct Expect : peg::success {};
template <class Rule, Wanted What>
using Must = peg::sor<Rule, Expect<What>>;

struct LineComment : peg::seq<peg::one<'%', '#'>, peg::star<peg::not_one<'\n', '\r'>>> {};
struct BlockComment
    : peg::seq<peg::at<peg::string<'/', '*'>>,
               Must<peg::seq<peg::bytes<2>, peg::until<peg::string<'*', '/'>>>, Wanted::comment>> {
};
struct WideBlank : peg::utf8::one<0xa0, 0x202f, 0x200b, 0x3000, 0xfeff> {};
struct Gap : peg::star<peg::sor<peg::space, WideBlank, LineComment, BlockComment>> {};
template <class... Rules>
using Token = peg::seq<Gap, Rules...>;

struct Foreign : peg::seq<peg::not_at<WideBlank>, peg::not_at<peg::utf8::one<0x2190>>,
                          peg::utf8::range<0x80, 0x10ffff>> {};
struct Letters : peg::star<peg::sor<peg::identifier_other, Foreign>> {};
struct Digits : peg::plus<peg::digit> {};
struct CurlyQuote : peg::utf8::range<0x2018, 0x201f> {};
struct Name : peg::seq<peg::not_at<CurlyQuote>, peg::sor<peg::lower, Foreign>, Letters> {};
struct Variable : peg::seq<peg::sor<peg::upper, peg::one<'_'>>, Letters> {};
struct Number : peg::seq<peg::opt<peg::one<'-'>>, Digits, peg::opt<peg::one<'.'>, Digits>,
                         peg::opt<peg::one<'e', 'E'>, peg::opt<peg::one<'+', '-'>>, Digits>> {};
template <char Mark>
using InQuotes = peg::seq<peg::one<Mark>,
                          peg::star<peg::sor<peg::seq<peg::one<'\\'>, peg::not_one<'\n', '\r'>>,
                                             peg::two<Mark>, peg::not_one<Mark, '\n', '\r'>>>,
                          Must<peg::one<Mark>, Wanted::quote>>;
struct Quoted : peg::sor<InQuotes<'\''>, InQuotes<'"'>> {};

struct AnyTerm;
struct Comma : Token<peg::one<','>> {};
struct NeededTerm : Must<Token<AnyTerm>, Wanted::term> {};
struct Open : peg::one<'('> {};
struct Close : peg::one<')'> {};
struct Arguments : peg::seq<Token<Open>, peg::list<NeededTerm, Comma>,
                            Must<Token<Close>, Wanted::arguments_end>> {};
struct ListOpen : peg::one<'['> {};
struct ListClose : peg::one<']'> {};
struct List
    : peg::seq<ListOpen,
               peg::sor<Token<ListClose>, peg::seq<peg::list<NeededTerm, Comma>,
                                                   Must<Token<ListClose>, Wanted::list_end>>>> {};
struct AnyTerm
    : peg::sor<peg::seq<peg::sor<Name, Quoted>, peg::opt<Arguments>>, Variable, Number, List> {};

struct Sign : peg::sor<peg::string<'=', '<'>, peg::string<'<', '='>, peg::string<'>', '='>,
                       peg::string<'\\', '=', '='>, peg::string<'\\', '='>, peg::string<'!', '='>,
                       peg::two<'='>, peg::one<'=', '<', '>'>> {};
struct Comparison : peg::seq<Token<Sign>, NeededTerm> {};
struct Neck : peg::sor<peg::string<':', '-'>, peg::string<'?', '-'>, peg::string<'<', '-'>,
                       peg::utf8::one<0x2190>> {};
struct Stop : Token<peg::one<'.'>> {};
struct Body : peg::seq<peg::list<peg::seq<NeededTerm, peg::opt<Comparison>>, Comma>,
                       Must<Stop, Wanted::body_end>> {};
struct Head : AnyTerm {};
struct Rule
    : peg::seq<
          Head,
          peg::sor<Stop, peg::seq<Must<Token<Neck>, Wanted::head_end>, peg::sor<Stop, Body>>>> {};
struct Sentence : peg::sor<peg::seq<Neck, Body>, Rule> {};
struct File : peg::until<Token<peg::eof>, Must<Token<Sentence>, Wanted::statement>> {};

template <class Start>
bool starts_with(std::string_view text) {
  peg::memory_input<peg::tracking_mode::lazy> source(text.data(), text.size(), "");
  return peg::parse<Start>(source);
}

/// The statement so far.
struct Builder {
  const Input& input;
  const std::function<void(const Statement&)>& visit;
  /// The terms of the body, and then those of each bracket that is still open.
  std::vector<std::vector<Node>> open{1};
  std::vector<Node> head;

  [[noreturn]] void refuse(Wanted wanted, const char* position) const {
    if (wanted == Wanted::quote) input.fail(position, "a quotation mark is not closed");
    if (wanted == Wanted::comment) input.fail(position, "this comment is not closed with */");
    const std::vector<Node>& terms = open.back().empty() ? head : open.back();
    const Node* last = terms.empty() ? nullptr : &terms.back();
    Scanner scanner(input);
    scanner.advance(position - input.text().data());
    scanner.skip_blanks();
    // What ends a statement or bracket is missed where it should have been, not lines later.
    if (wanted == Wanted::statement || wanted == Wanted::term) scanner.skip_gaps();
    if (scanner.rest().starts_with("\\+") || (last != nullptr && last->text == "not")) {
      scanner.fail("there is no negation: use an assumption whose contrary is that atom");
    }
    if (starts_with<CurlyQuote>(scanner.rest())) {
      scanner.fail("an editor has curled this quotation mark; use ' or \"");
    }
    if (last != nullptr && last->kind == Node::Kind::variable && scanner.peek() == '(') {
      scanner.fail(quote(last->text) + " is a variable; a name starts with a small letter");
    }
    constexpr std::array words{"a rule, such as 'p(X) :- q(X).'",
                               "an atom, a constant or a variable",
                               "',' or ')'",
                               "',' or ']'",
                               "'.' or ':-'",
                               "',' or '.'"};
    scanner.fail_expecting(words.at(static_cast<std::size_t>(wanted)));
  }
};

template <class Matched>
struct Action : peg::nothing<Matched> {};

/// An action that gives the matched text to a step.
template <auto Step>
struct Does {
  template <class Match>
  static void apply(const Match& match, Builder& builder) {
    Step(builder, match.string_view());
  }
};

template <Node::Kind Kind>
void push(Builder& builder, std::string_view text) {
  builder.open.back().push_back({Kind, text});
}

void descend(Builder& builder, std::string_view bracket) {
  if (bracket == "[") push<Node::Kind::list>(builder, bracket);
  if (builder.open.size() > max_term_depth) {
    builder.input.fail(&bracket.front(),
                       fmt::format("terms are nested deeper than the limit of {}", max_term_depth));
  }
  builder.open.emplace_back();
}

void ascend(Builder& builder, std::string_view /*bracket*/) {
  std::vector<Node> children = std::move(builder.open.back());
  builder.open.pop_back();
  builder.open.back().back().children = std::move(children);
}

void join_comparison(Builder& builder, std::string_view /*text*/) {
  std::vector<Node>& terms = builder.open.back();
  const auto left = terms.end() - 3;
  *left = {Node::Kind::comparison, left[1].text, {left[0], left[2]}};
  terms.erase(left + 1, terms.end());
}

void take_head(Builder& builder, std::string_view /*text*/) {
  builder.head.swap(builder.open.back());
}

void finish(Builder& builder, std::string_view /*text*/) {
  builder.visit({builder.head.empty() ? nullptr : builder.head.data(), builder.open.back()});
  builder.head.clear();
  builder.open.back().clear();
}

template <Wanted What>
void refuse(Builder& builder, std::string_view here) {
  builder.refuse(What, std::to_address(here.begin()));
}

// clang-format off
template <> struct Action<Name> : Does<push<Node::Kind::name>> {};
template <> struct Action<Quoted> : Does<push<Node::Kind::quoted>> {};
template <> struct Action<Number> : Does<push<Node::Kind::number>> {};
template <> struct Action<Variable> : Does<push<Node::Kind::variable>> {};
template <> struct Action<Sign> : Does<push<Node::Kind::comparison>> {};
template <> struct Action<Open> : Does<descend> {};
template <> struct Action<ListOpen> : Does<descend> {};
template <> struct Action<Close> : Does<ascend> {};
template <> struct Action<ListClose> : Does<ascend> {};
template <> struct Action<Comparison> : Does<join_comparison> {};
template <> struct Action<Head> : Does<take_head> {};
template <> struct Action<Sentence> : Does<finish> {};
template <Wanted What> struct Action<Expect<What>> : Does<refuse<What>> {};
// clang-format on

}  // namespace

bool needs_no_quotes(std::string_view text) {
  return starts_with<peg::seq<peg::sor<Name, Digits>, peg::eof>>(text);
}

void parse_statements(const Input& input, const std::function<void(const Statement&)>& visit) {
  Builder builder{input, visit};
  const std::string_view text = input.text();
  peg::memory_input<peg::tracking_mode::lazy> source(text.data(), text.size(), "");
  peg::parse<File, Action>(source, builder);
}

}  // namespace arguarena::aba

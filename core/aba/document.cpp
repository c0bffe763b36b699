#include "core/aba/document.hpp"

#include <memory>

#include <fmt/core.h>

#include "core/aba/ground/iccma.hpp"
#include "core/aba/logic/grounder.hpp"
#include "core/aba/logic/reader.hpp"
#include "core/formats/framework_file.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::aba {
namespace {

std::string place_text(const Input& input, const char* position) {
  return fmt::format("{}:{}", input.name(), input.line_at(position));
}

Document read_numbered(const Reading& reading) {
  const Input& input = reading.files[0];
  IccmaFile file = read_iccma(input);
  const Atom size = file.framework.size();
  Document document{std::move(file.framework), [](Atom atom) { return std::to_string(atom + 1); }};
  for (const RuleId rule : document.framework.rules()) {
    if (document.non_flat || !document.framework.is_constraint(rule)) continue;
    document.non_flat.emplace(place_text(input, file.rule_positions[rule]),
                              document.framework.head(rule));
  }
  Program program;
  const auto atom_named = [&](std::string_view text, const Place& place) {
    const auto number = parse_whole(trim(text));
    if (!number || *number < 1 || *number > size) {
      program.fail(place, fmt::format("unknown atom {}; those of {} are numbered from 1 to {}",
                                      quote(text), input.name(), size));
    }
    return static_cast<Atom>(*number - 1);
  };
  for (const std::string& claim : reading.claims) document.claims.push_back(atom_named(claim, {}));
  if (reading.examples) read_examples(program, *reading.examples);
  const auto number = [&](const std::vector<Clause>& examples, std::vector<Atom>& atoms) {
    for (const Clause& example : examples) {
      atoms.push_back(atom_named(program.symbols.text(example.head), example.place));
    }
  };
  number(program.positives, document.examples.derived);
  number(program.negatives, document.examples.underived);
  return document;
}

/// A rule counts even if no instance of it could fire, and so none was grounded.
std::optional<std::pair<std::string, Atom>> first_assumed_head(const Program& program,
                                                               const Grounding& grounding) {
  const auto end = static_cast<Atom>(grounding.framework.assumptions().size());
  std::size_t steps = 0;
  Atom found = 0;
  const auto take = [&](Atom assumption, const Binding& /*binding*/) {
    found = assumption;
    return true;
  };
  for (const Clause& rule : program.rules) {
    if (grounding.atoms.any_instance(rule.head, Binding(rule.variables(), unbound), end, steps,
                                     take)) {
      return std::pair(place_text(program.sources[rule.place.source], rule.place.position), found);
    }
  }
  return std::nullopt;
}

Document read_logical(const Reading& reading, const Control& control) {
  struct Kept {
    Program program;
    Grounding grounding;
  };
  const auto kept = std::make_shared<Kept>();
  Program& program = kept->program = read_program(reading.files);
  if (reading.examples) read_examples(program, *reading.examples);
  const std::size_t known = program.symbols.constant_count();
  const std::vector<Pattern> claims = read_claims(program, reading.claims);
  Grounding& grounding = kept->grounding = ground(program, {claims}, control);

  const auto non_flat = first_assumed_head(program, grounding);
  Document document{
      std::move(grounding.framework),
      [kept](Atom atom) { return kept->program.symbols.text(kept->grounding.atoms.pattern(atom)); },
      non_flat, grounding.examples, grounding.wanted};
  for (std::size_t constant = known; constant < program.symbols.constant_count(); ++constant) {
    document.notes.push_back(fmt::format("No file names the constant {}.",
                                         program.symbols.text(static_cast<Term>(constant))));
  }
  return document;
}

}  // namespace

bool is_aba(const Input& input) {
  const std::string ending = format_ending(input.name());
  const std::string_view text = input.text();
  if (format_named_by(input.name()) == Format::tgf) return text.starts_with("p aba ");
  return has_iccma_header(input) ||
         ((ending == ".aba" || ending == ".pl") && !trim(text).starts_with("p af") &&
          !trim(text).starts_with("arg("));
}

std::vector<std::string> Document::names(std::span<const Atom> atoms) const {
  std::vector<std::string> texts;
  texts.reserve(atoms.size());
  for (const Atom atom : atoms) texts.push_back(name(atom));
  return texts;
}

void Document::require_flat(std::string_view purpose) const {
  if (!non_flat) return;
  throw InputError(non_flat->first, 0,
                   fmt::format("the assumption {} is the head of this rule, so the framework is "
                               "not flat, which {} needs; 'aba extensions' takes non-flat ones",
                               name(non_flat->second), purpose));
}

Document read_document(const Reading& reading, const Control& control) {
  const bool numbered = reading.files.size() == 1 && has_iccma_header(reading.files[0]);
  return numbered ? read_numbered(reading) : read_logical(reading, control);
}

}  // namespace arguarena::aba

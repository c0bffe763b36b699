// Assumption-based frameworks in both syntaxes, as far as their grounding. An input is
// "PROGRAM\fEXAMPLES\fCLAIM", where the last two may be empty.
#include <algorithm>

#include "core/aba/document.hpp"
#include "core/aba/ground/iccma.hpp"
#include "core/aba/logic/reader.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "tests/fuzz/target.hpp"

namespace arguarena::fuzz {
namespace {

std::string rewritten(const Input& input) {
  return aba::statements_after(aba::read_program({input}), {});
}

void check_reads_back(const std::string& text) {
  std::string first;
  read_as_saved_anywhere(text, "p.aba",
                         [&](const Input& input) { return first = rewritten(input); });
  const std::string promise = "a program reads back";
  must_accept(promise, [&] {
    // The first writing may leave gaps among the variables, which the second closes.
    const std::string second = rewritten(Input::from_text(first, "p.aba"));
    require(std::ranges::count(first, '\n') == std::ranges::count(second, '\n'), promise);
    require(rewritten(Input::from_text(second, "p.aba")) == second, promise);
  });
}

void check_document(const aba::Document& document) {
  const aba::Framework& framework = document.framework;
  for (const aba::Atom assumption : framework.assumptions()) {
    require(!framework.contraries(assumption).empty(), "every assumption has a contrary");
  }
  for (const aba::Atom atom : framework.atoms() | std::views::take(50)) {
    const std::string name = document.name(atom);
    require(!name.empty() && is_utf8(name), "every atom has a name that is text");
  }
  aba::derive(framework, framework.assumptions());
}

void run(const std::string& bytes) {
  const std::vector<std::string> parts = parts_of(bytes, 3);
  aba::Reading reading{{Input::from_text(parts[0], "p.aba")}};
  if (!aba::has_iccma_header(reading.files[0])) {
    check_reads_back(parts[0]);
  } else if (declares_many(reading.files[0])) {
    return;
  }
  if (!parts[1].empty()) reading.examples = Input::from_text(parts[1], "e.aba");
  if (!parts[2].empty()) reading.claims = {parts[2]};
  try {
    check_document(aba::read_document(reading, Control().within(0.02)));
  } catch (const TimedOut&) {
    return;  // A few lines may rightly have millions of instances.
  }
}

Seeds seeds() {
  Seeds made = files_in("experiments/examples/aba", "background.aba");
  const Seeds examples = files_in("experiments/examples/aba", "examples.aba");
  for (std::size_t index = 0; index < made.size(); ++index)
    made[index] += '\f' + examples.at(index);
  made.push_back(files_in("tests/fixtures", "learnt-v1.aba").at(0) + "\f\fpacifist(nixon)");
  made.emplace_back("p aba 4\na 1\nc 1 2\nr 2 3 1 # why\nr 3\n\fpos(3). neg(4).\f2");
  made.emplace_back(
      "/* c */ n(1). n(-2.5e1). 'q r'(f([a,\"b\"]),'it''s\\n').\n"
      "p(X,_) <- n(X), n(Y), X < Y, X \\= 1, Z = X, true.\n:- aba_asp(f,[p(1,1)],[n(3)]).");
  return made;
}

const Target aba_programs("aba", seeds, run);

}  // namespace
}  // namespace arguarena::fuzz

#include "tests/core/aba/brute_force.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/aba/solving/reasoner.hpp"
#include "core/support/text.hpp"

namespace arguarena::aba {
namespace {

std::vector<std::string> numbers_in(Tiny::Set set, std::string_view prefix = {}) {
  std::vector<std::string> numbers;
  for (int atom = 0; set >> atom != 0; ++atom) {
    if ((set >> atom & 1) != 0) numbers.push_back(fmt::format("{}{}", prefix, atom + 1));
  }
  return numbers;
}

}  // namespace

Tiny Tiny::random(Random& random, bool flat) {
  Tiny tiny;
  const Atom assumptions = random.below(8);
  tiny.size = assumptions + 1 + random.below(9);
  const auto any_atom = [&] { return Set{1} << random.below(tiny.size); };
  for (Atom count = 0; count < assumptions; ++count) {
    tiny.contraries.push_back(any_atom());
    if (random.chance(0.1)) tiny.contraries.back() |= any_atom();
  }
  for (Atom count = random.below(3 * tiny.size); count > 0; --count) {
    const Atom lowest = flat || random.chance(0.7) ? assumptions : 0;
    Set body = 0;
    for (Atom left = random.chance(0.04) ? 0 : 1 + random.below(3); left > 0; --left)
      body |= any_atom();
    tiny.rules.emplace_back(lowest + random.below(tiny.size - lowest), body);
  }
  return tiny;
}

std::string Tiny::iccma_text() const {
  std::string text = fmt::format("p aba {}\n", size);
  for (std::size_t atom = 0; atom < contraries.size(); ++atom) {
    text += fmt::format("a {}\n", atom + 1);
    for (const std::string& contrary : numbers_in(contraries[atom])) {
      text += fmt::format("c {} {}\n", atom + 1, contrary);
    }
  }
  for (const auto& [head, body] : rules) {
    text += fmt::format("r {} {}\n", head + 1, join(numbers_in(body), " "));
  }
  return text;
}

std::string Tiny::prolog_text() const {
  std::string text;
  for (std::size_t atom = 0; atom < contraries.size(); ++atom) {
    text += fmt::format("assumption(s{}).\n", atom + 1);
    for (const std::string& contrary : numbers_in(contraries[atom], "s")) {
      text += fmt::format("contrary(s{},{}).\n", atom + 1, contrary);
    }
  }
  for (const auto& [head, body] : rules) {
    text += fmt::format("s{} :- {}.\n", head + 1, join(numbers_in(body, "s")));
  }
  return text;
}

Tiny::Set Tiny::closure(Set set) const {
  for (Atom round = 0; round < size; ++round) {
    for (const auto& [head, body] : rules) set |= (body & ~set) == 0 ? Set{1} << head : 0;
  }
  return set;
}

Tiny::Set Tiny::attacked_by(Set set) const {
  const Set derived = closure(set);
  Set attacked = 0;
  for (std::size_t atom = 0; atom < contraries.size(); ++atom) {
    if ((contraries[atom] & derived) != 0) attacked |= Set{1} << atom;
  }
  return attacked;
}

bool Tiny::is_admissible(Set set) const {
  const Set attacked = attacked_by(set);
  return (attacked & set) == 0 && (attacked_by(all() & ~attacked) & set) == 0;
}

std::set<Tiny::Set> Tiny::stable() const {
  std::set<Set> found;
  for (Set set = 0; set <= all(); ++set) {
    if ((closure(set) & all()) == set && attacked_by(set) == (all() & ~set)) found.insert(set);
  }
  return found;
}

std::set<Tiny::Set> Tiny::preferred() const {
  std::set<Set> found;
  for (Set set = all() + 1; set-- > 0;) {
    const auto holds_it = [&](Set larger) { return (set & ~larger) == 0; };
    if (is_admissible(set) && std::ranges::none_of(found, holds_it)) found.insert(set);
  }
  return found;
}

Tiny::Set mask_of(const Extension& extension) {
  Tiny::Set set = 0;
  for (const Atom atom : extension) set |= Tiny::Set{1} << atom;
  return set;
}

Document document_of(std::string text, std::vector<std::string> claims) {
  return read_document({{Input::from_text(std::move(text), "x.aba")}, {}, std::move(claims)});
}

std::multiset<std::string> stable_texts(const Document& document) {
  std::multiset<std::string> texts;
  Reasoner(document.framework).for_each_stable([&](const Extension& extension) {
    std::vector<std::string> names = document.names(extension);
    std::ranges::sort(names);
    texts.insert(join(names, " "));
    return true;
  });
  return texts;
}

}  // namespace arguarena::aba

#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "core/aba/document.hpp"
#include "core/support/random.hpp"

namespace arguarena::aba {

/// A small framework and its semantics, straight from the definitions. Sets are bit masks.
struct Tiny {
  using Set = std::uint32_t;

  Atom size = 0;
  /// The first atoms are the assumptions.
  std::vector<Set> contraries;
  std::vector<std::pair<Atom, Set>> rules;

  /// With cycles, facts, and now and then two contraries for one assumption.
  static Tiny random(Random& random, bool flat);
  std::string iccma_text() const;
  std::string prolog_text() const;

  Set all() const { return (Set{1} << contraries.size()) - 1; }
  Set closure(Set set) const;
  Set attacked_by(Set set) const;
  bool is_admissible(Set set) const;
  std::set<Set> stable() const;
  std::set<Set> preferred() const;
};

Tiny::Set mask_of(const Extension& extension);
Document document_of(std::string text, std::vector<std::string> claims = {});
/// Each stable extension, as its sorted names between spaces.
std::multiset<std::string> stable_texts(const Document& document);

}  // namespace arguarena::aba

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/probabilistic/chance.hpp"
#include "core/semantics/semantics.hpp"

namespace arguarena::probabilistic {

enum class Kind {
  /// The arguments are all present, and together they are an extension.
  set,
  /// The argument is in some extension.
  credulous,
  /// The argument is present and in every extension, of which there may be none.
  skeptical
};

/// A question to put to every world. A set has one answer, and other kinds one for each argument.
struct Query {
  Semantics semantics = Semantics::grounded;
  Kind kind = Kind::set;
  /// In rising order.
  std::vector<Argument> arguments;

  std::size_t answer_count() const { return kind == Kind::set ? 1 : arguments.size(); }
};

/// What gave an answer.
enum class Technique { closed_form, elimination, diagrams, worlds, sampling };

struct Sample {
  std::uint64_t worlds = 0;
  std::uint64_t hits = 0;
  /// The 95% interval.
  Chance low;
  Chance high;
};

struct Answer {
  /// A sample with no hits leaves 0 here, and says only that the truth is below its bound.
  Chance chance;
  Technique technique = Technique::closed_form;
  /// Present unless the answer is exact.
  std::optional<Sample> sample;

  bool is_only_a_bound() const { return sample && sample->hits == 0; }
};

}  // namespace arguarena::probabilistic

#include "core/probabilistic/engine/worlds.hpp"

#include <array>
#include <cmath>

#include "core/probabilistic/engine/judge.hpp"

namespace arguarena::probabilistic {
namespace {

/// The first six uncertain elements vary within a word, in all 64 ways.
constexpr std::array<Lanes, 6> patterns{0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc, 0xf0f0f0f0f0f0f0f0,
                                        0xff00ff00ff00ff00, 0xffff0000ffff0000, 0xffffffff00000000};
constexpr std::size_t most_uncertain = 60;

/// The chance that the elements are just as the bits say.
Chance chance_of(const Constellation& model, std::span<const Element> elements,
                 std::uint64_t bits) {
  Chance product = 1;
  for (const Element element : elements) {
    product *= (bits & 1) != 0 ? model.odds(element).yes : model.odds(element).no;
    bits >>= 1;
  }
  return product;
}

}  // namespace

double steps_for_worlds(const Constellation& model) {
  const std::size_t uncertain = model.uncertain_elements().size();
  if (uncertain <= patterns.size()) return 0;
  if (uncertain > most_uncertain) return HUGE_VAL;
  return std::ldexp(2 + static_cast<double>(model.element_count()) / 8,
                    static_cast<int>(uncertain - patterns.size()));
}

std::vector<Chance> sum_over_worlds(const Problem& problem, Budget& budget) {
  const Constellation& model = problem.model;
  budget.spend(steps_for_worlds(model));
  const std::vector<Element> uncertain = model.uncertain_elements();
  const auto inner = std::span(uncertain).first(std::min(uncertain.size(), patterns.size()));
  const auto outer = std::span(uncertain).subspan(inner.size());

  std::vector<Lanes> has(model.element_count());
  for (Element element = 0; element < has.size(); ++element) {
    has[element] = model.odds(element).yes.is_zero() ? 0 : ~Lanes{0};
  }
  for (std::size_t place = 0; place < inner.size(); ++place) has[inner[place]] = patterns[place];
  // Each byte of lanes has its total weight in a table. Lanes that repeat a world weigh nothing.
  std::vector<std::array<Chance, 256>> weights(8);
  for (unsigned lane = 0; lane < 1U << inner.size(); ++lane) {
    const Chance weight = chance_of(model, inner, lane);
    for (unsigned byte = 0; byte < 256; ++byte) {
      if ((byte >> (lane % 8) & 1) != 0) weights[lane / 8][byte] += weight;
    }
  }

  Judge judge(problem, [&](Element element) { return has[element]; }, budget.control());
  std::vector<Chance> sums(problem.query.answer_count());
  for (std::uint64_t batch = 0; batch < std::uint64_t{1} << outer.size(); ++batch) {
    for (std::size_t place = 0; place < outer.size(); ++place) {
      has[outer[place]] = (batch >> place & 1) != 0 ? ~Lanes{0} : 0;
    }
    const Chance weight = chance_of(model, outer, batch);
    const double steps_before = judge.solver_steps();
    auto sum = sums.begin();
    for (const Lanes holds : judge.next_batch()) {
      Chance share;
      for (unsigned byte = 0; byte < 8; ++byte) share += weights[byte][holds >> (8 * byte) & 255];
      *sum++ += weight * share;
    }
    if (!outer.empty()) budget.spend(judge.solver_steps() - steps_before);
  }
  return sums;
}

}  // namespace arguarena::probabilistic

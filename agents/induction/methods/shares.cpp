#include "agents/induction/methods/shares.hpp"

#include <algorithm>

namespace arguarena::induction {
namespace {

void deal_evenly(const Spec& /*spec*/, const Dataset& /*data*/, std::span<const Row> rows,
                 Random& /*random*/, Shares& shares) {
  for (std::size_t index = 0; index < rows.size(); ++index) {
    shares[index % shares.size()].push_back(rows[index]);
  }
}

void deal_by_class(const Spec& spec, const Dataset& data, std::span<const Row> rows, Random& random,
                   Shares& shares) {
  const double skew = spec.number("skew");
  const std::size_t agents = shares.size();
  // With more agents than classes, a class has several homes, each this far from the last.
  const std::size_t stride = std::min(agents, data.classes.size() - 1);
  for (const Row row : rows) {
    const std::size_t first_home = (data.labels[row] - 1) % stride;
    const std::size_t homes = (agents - first_home + stride - 1) / stride;
    shares[random.chance(skew) ? first_home + stride * random.below(homes) : random.below(agents)]
        .push_back(row);
  }
}

void deal_by_file(const Spec& /*spec*/, const Dataset& data, std::span<const Row> rows,
                  Random& /*random*/, Shares& shares) {
  for (const Row row : rows) {
    shares.at(std::ranges::upper_bound(data.file_ends, row) - data.file_ends.begin())
        .push_back(row);
  }
}

}  // namespace

const Registry<Dealer>& splits() {
  static const Registry<Dealer> registry(
      "split", {
                   {{"even", "Equal shares, drawn at random"}, deal_evenly},
                   {{"skewed",
                     "Each class has a home agent, which gets most of its rows",
                     {Parameter::number("skew", 0.8, 0, 1,
                                        "Share of rows sent home; the rest go anywhere")}},
                    deal_by_class},
                   {{"files", "Each file is one agent's"}, deal_by_file},
               });
  return registry;
}

Shares deal(const Spec& split, const Dataset& data, std::vector<Row> rows, std::size_t agents,
            Random& random) {
  random.shuffle(rows);
  Shares shares(agents);
  splits()[split](split, data, rows, random, shares);
  return shares;
}

Shares stratify(const Dataset& data, std::vector<Row> rows, std::size_t parts, Random& random) {
  random.shuffle(rows);
  std::ranges::stable_sort(rows, {}, [&](Row row) { return data.labels[row]; });
  Shares shares(parts);
  deal_evenly(splits().parse("even"), data, rows, random, shares);
  return shares;
}

}  // namespace arguarena::induction

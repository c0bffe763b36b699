#include "agents/induction/methods/dagger.hpp"

#include <algorithm>

#include <boost/unordered/unordered_flat_set.hpp>

#include "agents/induction/learners/traits.hpp"
#include "agents/induction/rules/coverage.hpp"

namespace arguarena::induction {
namespace {

/// For each row, the values that it shows, as numbers that are distinct across columns.
using Shown = std::vector<std::vector<std::uint64_t>>;

Shown values_in_table(const Dataset& data, const std::vector<Row>& rows) {
  Shown shown(rows.size());
  for (std::uint64_t index = 0; index < data.columns.size(); ++index) {
    const Column& column = data.columns[index];
    Code least = missing;
    Code greatest = missing;
    for (const Row row : rows) {
      const Code code = data.row(row)[index];
      if (!column.numeric() || code == missing) continue;
      if (least == missing || column.number(code) < column.number(least)) least = code;
      if (greatest == missing || column.number(code) > column.number(greatest)) greatest = code;
    }
    for (std::size_t place = 0; place < rows.size(); ++place) {
      const Code code = data.row(rows[place])[index];
      if (!column.numeric() || code == missing || code == least || code == greatest) {
        shown[place].push_back(index << 32 | code);
      }
    }
  }
  return shown;
}

Shown values_in_terms(Traits& traits, const std::vector<Row>& rows) {
  Shown shown;
  for (const Row row : rows) shown.emplace_back(traits.of(row).begin(), traits.of(row).end());
  return shown;
}

/// Greedy set cover, in passes that each ask a row for half as many new values as the last.
void pick(const std::vector<Row>& rows, const Shown& shown, std::vector<Row>& picked) {
  boost::unordered_flat_set<std::uint64_t> seen;
  std::size_t most = 1;
  for (const auto& values : shown) most = std::max(most, values.size());
  const auto is_new = [&](std::uint64_t value) { return !seen.contains(value); };
  for (auto wanted = static_cast<std::ptrdiff_t>(most); wanted > 0; wanted /= 2) {
    for (std::size_t place = 0; place < rows.size(); ++place) {
      if (std::ranges::count_if(shown[place], is_new) < wanted) continue;
      seen.insert(shown[place].begin(), shown[place].end());
      picked.push_back(rows[place]);
    }
  }
}

}  // namespace

std::vector<Row> telling_rows(const std::vector<Rule>& rules, const Premises& premises,
                              std::span<const Row> rows) {
  const Dataset& data = premises.data();
  Coverage coverage(premises, rows);
  Traits traits(data);
  std::vector<Row> picked;
  for (const Rule& rule : rules) {
    std::vector<Row> right;
    std::ranges::copy_if(coverage.rows(rule.premise), std::back_inserter(right),
                         [&](Row row) { return data.labels[row] == rule.prediction; });
    pick(right, data.relational() ? values_in_terms(traits, right) : values_in_table(data, right),
         picked);
  }
  std::ranges::sort(picked);
  picked.erase(std::unique(picked.begin(), picked.end()), picked.end());
  return picked;
}

}  // namespace arguarena::induction

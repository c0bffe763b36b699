#include "agents/net/site.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "agents/induction/learners/learner.hpp"
#include "agents/induction/methods/method.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::net {

using namespace induction;

namespace {

template <class CodeOf>
Vocabulary vocabulary(const Column& column, std::span<const Row> rows, std::uint32_t min_support,
                      CodeOf code_of) {
  std::vector<std::size_t> counts(column.size());
  for (const Row row : rows) ++counts[code_of(row)];
  Vocabulary found{column.name()};
  for (Code code = 1; code < counts.size(); ++code) {
    if (counts[code] == 0) continue;
    (counts[code] >= min_support ? found.common : found.rare).push_back(column.text(code));
  }
  std::ranges::sort(found.common);
  std::ranges::sort(found.rare);
  return found;
}

std::vector<std::string> feature_names(const Dataset& data) {
  std::set<std::string, std::less<>> names;
  for (const Term& term : data.descriptions) {
    for (const Term::Node& node : term.nodes) {
      for (const Term::Edge& edge : node.edges)
        names.emplace(data.ontology->feature_name(edge.feature));
    }
  }
  return {names.begin(), names.end()};
}

}  // namespace

Schema offered_schema(const Site& site, const std::optional<std::string>& target) {
  ColumnChoices choices = site.columns;
  choices.wary = true;
  if (target) choices.target = *target;
  return choose_schema(site.table, choices);
}

SiteRows divide_rows(const Site& site, const Dataset& data) {
  SiteRows rows{data.all_rows()};
  Random random(site.seed);
  std::size_t arguing = data.size() - std::lround(site.holdout / 100 * data.size());
  if (data.file_ends.empty()) {
    random.shuffle(rows.arguing);
  } else {
    arguing = data.file_ends.front();
  }
  rows.held_out.assign(rows.arguing.begin() + arguing, rows.arguing.end());
  rows.arguing.resize(arguing);
  random.shuffle(rows.arguing);
  if (arguing == 0 || (site.holdout > 0 && rows.held_out.empty())) {
    throw InputError(data.name, 0,
                     fmt::format("holding out {}% leaves {} to argue with and {} to score on",
                                 site.holdout, counted(arguing, "row"), rows.held_out.size()));
  }
  return rows;
}

std::size_t most_rows(const Site& site, std::size_t rows) {
  return static_cast<std::size_t>(site.max_disclosure * static_cast<double>(rows) / 100 + 1e-9);
}

std::vector<Vocabulary> vocabularies(const Dataset& data, std::span<const Row> rows,
                                     std::uint32_t min_support) {
  std::vector<Vocabulary> all;
  for (std::size_t index = 0; index < data.columns.size(); ++index) {
    if (data.columns[index].numeric()) continue;
    all.push_back(vocabulary(data.columns[index], rows, min_support,
                             [&](Row row) { return data.row(row)[index]; }));
  }
  all.push_back(
      vocabulary(data.classes, rows, min_support, [&](Row row) { return data.labels[row]; }));
  constexpr std::size_t most_listed = 50;
  std::erase_if(all, [](const Vocabulary& each) { return each.common.size() > most_listed; });
  return all;
}

Forecast forecast(const Site& site, std::size_t agents, const Control& control) {
  const auto data = std::make_shared<const Dataset>(make_dataset(site.table, offered_schema(site)));
  const Spec learner = site.learner.value_or(default_learner(*data));
  const Spec method = site.method.value_or(default_method());
  check_has_debate(method);
  const std::vector<Row> rows = divide_rows(site, *data).arguing;
  Forecast made{.notes = data->notes,
                .target = data->classes.name(),
                .leaving = feature_names(*data),
                .learner = learner.short_form(),
                .method = method.short_form(),
                .rows = rows.size(),
                .connector_sends_rules = !protocol_of(method).one_way};
  for (const Column& column : data->columns) made.leaving.push_back(column.name());
  if (data->relational()) made.staying = site.columns.exclude;
  const std::set<std::string> leaving(made.leaving.begin(), made.leaving.end());
  for (const TextColumn& column : site.table.columns) {
    if (column.name != made.target && !leaving.contains(column.name))
      made.staying.push_back(column.name);
  }
  const std::size_t debates = rows.size() > 5000 ? 1 : 5;
  Random random(site.seed);
  for (std::size_t count = 1; count <= debates; ++count) {
    const Shares shares = deal(splits().parse("even"), *data, rows, agents, random);
    const Outcome outcome = run_method(method, learner, data, shares, site.min_support, control);
    const auto percent = [&](AgentId agent) {
      return 100.0 * static_cast<double>(outcome.disclosed[agent]) /
             static_cast<double>(std::max<std::size_t>(shares[agent].size(), 1) * debates);
    };
    made.percent_as_listener += percent(0);
    made.percent_as_connector += percent(1);
    control.report(static_cast<double>(count) / static_cast<double>(debates));
  }
  return made;
}

}  // namespace arguarena::net

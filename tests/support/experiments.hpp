#pragma once

#include <algorithm>
#include <map>

#include "experiments/runner.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::test {

/// Its paths start from the examples.
inline std::unique_ptr<Experiment> experiment_of(const std::string& text,
                                                 const ConfigOptions& options = {}) {
  return make_experiment(
      Config(Input::from_text(text, "text"), source_path("experiments/examples"), options));
}

/// A config of two small frameworks and these keys.
inline std::string with_frameworks(const std::string& keys) {
  return R"({"frameworks": {"generate": "random", "arguments": 12, "count": 2},)" + keys + "}";
}

inline Records records_of(const Experiment& experiment, unsigned jobs = 2) {
  const auto runner = std::make_shared<Runner>(experiment);
  runner->execute({.jobs = jobs}, {});
  return {experiment.run_count(), [runner](std::size_t run) { return runner->records()[run]; }};
}

/// Runs it, and gives its CSV files by name.
inline std::map<std::string, ResultTable> tables_of(const Experiment& experiment,
                                                    unsigned jobs = 2) {
  std::map<std::string, ResultTable> tables;
  for (const CsvFile& file : experiment.results(records_of(experiment, jobs), {}).files)
    tables[file.name] = file.table();
  return tables;
}

/// The cells under a name in the header.
inline std::vector<std::string> column_of(const ResultTable& table, const std::string& name) {
  const std::size_t index = std::ranges::find(table.front(), name) - table.front().begin();
  std::vector<std::string> cells;
  for (std::size_t row = 1; row < table.size(); ++row) cells.push_back(table[row].at(index));
  return cells;
}

}  // namespace arguarena::test

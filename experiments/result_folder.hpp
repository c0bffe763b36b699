#pragma once

#include "experiments/experiment.hpp"

namespace arguarena {

/// Throws an InputError where the folder cannot be written, or holds another experiment's results.
void check_result_folder(const std::filesystem::path& folder, const Experiment& experiment);

/// Writes manifest.json, the tables and figure.json. The front ends add the picture.
void save_results(const std::filesystem::path& folder, const Experiment& experiment,
                  std::span<const Record> records);

struct StoredResults {
  /// The resolved config, as JSON text.
  std::string config;
  Figure figure;
  /// Experiment::overview.
  ResultTable overview;
};

StoredResults load_results(const std::filesystem::path& folder);

}  // namespace arguarena

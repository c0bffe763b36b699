#pragma once

#include "experiments/experiment.hpp"

namespace arguarena {

/// What a finished folder shows. Reading it needs neither the inputs nor the runs.
struct StoredResults {
  /// The resolved config, as JSON text.
  std::string config;
  /// The one that made them.
  std::string release;
  std::uint64_t runs = 0;
  /// Names and hashes, under a header.
  ResultTable inputs;
  Figure figure;
  /// The first is the overview.
  std::vector<Section> sections;
  std::vector<std::string> notes;
};

bool is_finished(const std::filesystem::path& folder);
/// Throws an InputError that says how to finish it.
void check_finished(const std::filesystem::path& folder);
StoredResults load_results(const std::filesystem::path& folder);

/// Writes figure.json and tables.json. A picture of another figure is removed.
void store_results(const std::filesystem::path& folder, const Results& results);

/// The file in a result folder that shows the figure.
std::string picture_file(const Figure& figure);

}  // namespace arguarena

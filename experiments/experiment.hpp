#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/support/control.hpp"
#include "experiments/config/variant.hpp"
#include "experiments/records.hpp"
#include "experiments/results/figure.hpp"
#include "experiments/results/tables.hpp"

namespace arguarena {

inline constexpr std::size_t most_runs = 10'000'000;

struct RunContext {
  Control control;
  /// Shows the record so far, for live curves. Calling it is optional.
  std::function<void(const Record&)> publish;
  bool keep_agent = false;
  /// Where a run may save files of its own. Empty where there is no result folder.
  std::filesystem::path folder;
  /// The run's number in notes and in those files' names. In a sweep it is not its index.
  std::size_t number = 0;
};

struct Results {
  Figure figure;
  /// For people to read. The first is the overview.
  std::vector<Section> sections;
  /// The result folder's tables, with summary.csv first. They may read the records as they are
  /// written, so those and the experiment must still be there.
  std::vector<CsvFile> files;
  /// The runs' own, which ResultFolder adds.
  std::vector<std::string> notes;
};

/// A checked config: independent runs, and how their records become results. A run depends only on
/// its number, so any number of threads or processes gives the same bytes.
class Experiment {
 public:
  /// A run, in the plain experiment that it belongs to.
  struct Place {
    const Experiment& experiment;
    std::size_t index;
    /// The values of the swept keys, such as "episodes=100".
    std::string variant;
  };

  virtual ~Experiment() = default;

  /// As a config with every default filled in.
  virtual Json resolved() const = 0;
  virtual std::vector<InputHash> inputs() const = 0;
  /// The outside programs that its runs start.
  virtual std::vector<std::string> programs() const { return {}; }

  virtual std::size_t run_count() const = 0;
  /// What the runs cross, such as "4 learners" and "5 seeds".
  virtual std::vector<std::string> factors() const = 0;
  virtual Place place_of(std::size_t run) const { return {*this, run}; }
  /// Called from several threads at once.
  virtual Record run(std::size_t index, const RunContext& context) const = 0;

  /// Some records may be unfinished or empty.
  virtual Figure figure(const Records& records) const = 0;
  /// From the record of every run.
  virtual Results results(const Records& records, const Control& control) const = 0;
};

struct ExperimentKind {
  /// The settings are the values of its entry's parameters, which are keys of the config.
  std::unique_ptr<Experiment> (*read)(Variant& variant, const Spec& settings);
  /// A JSON Schema whose "properties" are its other keys.
  Json (*schema)();
};

using ExperimentKinds = Registry<ExperimentKind>;

/// The first is the default of the key "kind".
const ExperimentKinds& experiment_kinds();
const Entry& kind_of(const Config& config);

/// Checks the whole config and reads its inputs, so that a fault shows before any run starts. A
/// manifest is refused where an input has changed since.
std::unique_ptr<Experiment> make_experiment(const Config& config);

/// Takes a double, so that a product of counts cannot wrap round.
void check_run_count(const Config& config, double runs);

/// The start of Experiment::resolved(): the version, kind and name, and the settings' values.
Json resolved_settings(const Spec& settings, const std::string& name);

}  // namespace arguarena

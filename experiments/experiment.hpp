#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/support/control.hpp"
#include "core/support/json_writer.hpp"
#include "experiments/config.hpp"
#include "experiments/results/figure.hpp"

namespace arguarena {

class Agent;

/// What one run measured. Its kind of experiment decides what the rows and texts mean.
struct Record {
  /// NaN stands for a missing value.
  std::vector<std::vector<double>> rows;
  std::vector<std::string> texts;
  /// For the user. A note that several runs make is shown once.
  std::vector<std::string> notes;
  /// The agent that it trained, where the context asked for that.
  std::shared_ptr<Agent> agent;
};

struct RunContext {
  Control control;
  /// Shows the record so far, for live curves. Calling it is optional.
  std::function<void(const Record&)> publish;
  bool keep_agent = false;
  /// Where a run may save files of its own. Empty where there is no result folder.
  std::filesystem::path folder;
};

struct NamedTable {
  /// Such as "summary.csv".
  std::string file;
  ResultTable table;
};

/// An input's name and a hash of its content, for the manifest.
struct InputHash {
  std::string name;
  std::uint64_t hash;
};

/// A checked config: independent runs, and how their records become results. A run depends only on
/// its number, so any number of threads gives the same bytes.
class Experiment {
 public:
  virtual ~Experiment() = default;

  /// As a config with every default filled in.
  virtual Json resolved() const = 0;
  virtual std::vector<InputHash> inputs() const = 0;

  virtual std::size_t run_count() const = 0;
  /// Called from several threads at once.
  virtual Record run(std::size_t index, const RunContext& context) const = 0;

  /// The records are in the order of the runs. For the figure, some may be unfinished or empty.
  virtual Figure figure(std::span<const Record> records) const = 0;
  /// The result folder's tables, with summary.csv among them.
  virtual std::vector<NamedTable> tables(std::span<const Record> records) const = 0;
  /// A short table for people to read.
  virtual ResultTable overview(std::span<const Record> records) const = 0;
  /// The file in the result folder that shows the figure.
  virtual std::string picture_file() const { return "curves.png"; }
};

/// An entry's parameters are the config's keys that hold a single value.
using ExperimentKinds = Registry<std::unique_ptr<Experiment> (*)(const Config&)>;

/// The first is the default of the key "kind".
const ExperimentKinds& experiment_kinds();

/// Checks the whole config and reads its inputs, so that a fault shows before any run starts.
std::unique_ptr<Experiment> make_experiment(const Config& config);

/// The start of Experiment::resolved(): the version, kind and name, and the settings' values.
Json resolved_settings(const Spec& settings, const std::string& name);

}  // namespace arguarena

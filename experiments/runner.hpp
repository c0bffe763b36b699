#pragma once

#include <atomic>
#include <mutex>

#include "experiments/experiment.hpp"

namespace arguarena {

struct RunnerOptions {
  /// Threads. 0 means one for each core.
  unsigned jobs = 0;
  /// See RunContext.
  std::filesystem::path folder;
  /// Says which runs keep their trained agent.
  std::function<bool(std::size_t run)> keeps_agent;
};

/// Where runs go. The calls come from the threads that do the work, several at once.
struct RunSink {
  std::function<void(std::size_t run, Record record)> finish;
  /// Gets a record that is still growing. Optional.
  std::function<void(std::size_t run, const Record& record)> publish;
  /// The runs wait while this holds. Optional.
  const std::atomic<bool>* paused = nullptr;
};

/// Does these runs on a thread pool. Throws what the first failing run threw, or Cancelled.
void execute_runs(const Experiment& experiment, std::span<const std::uint32_t> runs,
                  const RunnerOptions& options, const RunSink& sink, const Control& control);

/// Each note of the records once, up to a limit, and then how many more there are.
std::vector<std::string> notes_of(const Records& records);

/// Runs a whole experiment in memory. While execute() blocks one thread, others may pause it and
/// look at the figure so far.
class Runner {
 public:
  /// The experiment must outlive it.
  explicit Runner(const Experiment& experiment)
      : experiment_(experiment), records_(experiment.run_count()) {}

  void execute(const RunnerOptions& options, const Control& control);

  void pause(bool paused) { paused_ = paused; }
  Figure figure() const;

  /// Only once execute() has ended.
  Records records() const { return Records(records_); }

 private:
  const Experiment& experiment_;
  mutable std::mutex mutex_;
  std::vector<Record> records_;
  std::atomic<bool> paused_ = false;
};

}  // namespace arguarena

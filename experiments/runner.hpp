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

/// Runs an experiment on a thread pool. While execute() blocks one thread, others may pause it and
/// look at the figure so far.
class Runner {
 public:
  /// The experiment must outlive it.
  explicit Runner(const Experiment& experiment)
      : experiment_(experiment), records_(experiment.run_count()) {}

  /// Throws what the first failing run threw, or Cancelled.
  void execute(const RunnerOptions& options, const Control& control);

  void pause(bool paused) { paused_ = paused; }
  Figure figure() const;

  /// Only once execute() has ended.
  const std::vector<Record>& records() const { return records_; }
  /// The runs' notes, each once.
  std::vector<std::string> notes() const;

 private:
  void run_one(std::size_t index, const RunnerOptions& options, const std::stop_token& stop);

  const Experiment& experiment_;
  mutable std::mutex mutex_;
  std::vector<Record> records_;
  std::atomic<bool> paused_ = false;
  /// In runs, with the finished shares of those under way.
  std::atomic<double> done_ = 0;
};

}  // namespace arguarena

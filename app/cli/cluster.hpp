#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace arguarena::cli {

/// An experiment, as the commands that run it in shards.
struct ShardedRun {
  /// What follows "arguarena run" in each, but for --out, --shard and --jobs.
  std::vector<std::string> arguments;
  std::filesystem::path folder;
  std::size_t shards;
  /// Threads in each. 0 means one, or under Slurm one for each CPU of the task.
  unsigned jobs;
};

/// A line for each shard, for a POSIX shell.
std::string job_lines(const ShardedRun& run);

struct SlurmJobs {
  std::string array;
  std::string report;
};

/// Throws an InputError where there is no sbatch, or Slurm could not write to the folder.
void check_can_submit(const std::filesystem::path& folder);
/// Submits a job array, and a job that merges the shards once all have ended. The options go to
/// sbatch for both, with or without their leading dashes.
SlurmJobs submit_to_slurm(const ShardedRun& run, const std::vector<std::string>& options);

/// The text as one word of a POSIX shell.
std::string shell_word(const std::string& text);

}  // namespace arguarena::cli

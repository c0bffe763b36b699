#include "app/cli/cluster.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/cli/subprocess.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::cli {
namespace {

namespace fs = std::filesystem;

std::string own_word() {
  const fs::path self = own_path();
  return self.empty() ? "arguarena" : shell_word(self.string());
}

/// With absolute paths, as a job may start in any folder.
std::string run_words(const ShardedRun& run) {
  std::string line = own_word() + " run";
  for (const std::string& argument : run.arguments) line += " " + shell_word(argument);
  return line + " --out " + shell_word(absolute(run.folder).string());
}

/// sbatch reads % in a log's name as the start of a placeholder.
std::string log_option(const fs::path& folder, std::string_view name) {
  std::string option = "--output=";
  for (const char letter : absolute(folder / "logs" / "").string())
    option.append(letter == '%' ? 2 : 1, letter);
  return option.append(name);
}

/// Gives the job's number.
std::string submit(std::vector<std::string> arguments, const std::vector<std::string>& options,
                   const std::string& command) {
  arguments.emplace_back("--parsable");
  for (const std::string& option : options)
    arguments.push_back(option.starts_with('-') ? option : "--" + option);
  const Ended ended =
      run_to_end(find_on_path("sbatch"), arguments, "#!/bin/sh\nexec " + command + "\n");
  // Warnings may come with the line "NUMBER" or "NUMBER;CLUSTER".
  for (const std::string& line : split(ended.said, '\n')) {
    std::string number = line.substr(0, line.find(';'));
    if (ended.status == 0 && parse_whole(number)) return number;
  }
  throw std::runtime_error("sbatch refused the job: " + ended.said);
}

}  // namespace

std::string shell_word(const std::string& text) {
  const auto plain = [](char letter) {
    return is_digit(letter) || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z') ||
           std::string_view("_-./").find(letter) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, plain)) return text;
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "'";
}

std::string job_lines(const ShardedRun& run) {
  const std::string words = run_words(run);
  if (words.find('\n') != std::string::npos)
    throw InputError("a job must fit on one line, so no path or --set may hold a line break");
  std::string lines;
  for (std::size_t shard = 0; shard < run.shards; ++shard) {
    lines += fmt::format("{} --shard {}/{} --jobs {}\n", words, shard, run.shards,
                         std::max(run.jobs, 1U));
  }
  return lines;
}

void check_can_submit(const fs::path& folder) {
  if (find_on_path("sbatch").empty()) {
    throw InputError(
        "--slurm needs Slurm's sbatch, which is not on PATH; --print-jobs serves other schedulers");
  }
  if (absolute(folder).generic_string().find('\\') != std::string::npos)
    throw InputError(folder.string(), 0, "Slurm cannot write logs to a path with a backslash");
}

SlurmJobs submit_to_slurm(const ShardedRun& run, const std::vector<std::string>& options) {
  create_directories(run.folder / "logs");
  std::vector<std::string> array{fmt::format("--array=0-{}", run.shards - 1),
                                 "--job-name=arguarena", log_option(run.folder, "shard-%a.log")};
  if (run.jobs > 0) array.push_back(fmt::format("--cpus-per-task={}", run.jobs));
  SlurmJobs jobs{submit(array, options,
                        fmt::format(R"({} --shard "$SLURM_ARRAY_TASK_ID/{}" --jobs {})",
                                    run_words(run), run.shards, R"("${SLURM_CPUS_PER_TASK:-1}")"))};
  const std::string report = own_word() + " report " + shell_word(absolute(run.folder).string());
  try {
    // After any ending: it then names the shards that failed, where "afterok" would wait for ever.
    jobs.report = submit({"--dependency=afterany:" + jobs.array, "--job-name=arguarena-report",
                          log_option(run.folder, "report.log")},
                         options, report);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format(
        "the shards run as job {}, but the report was not submitted, so run it after them: {}\n{}",
        jobs.array, report, error.what()));
  }
  return jobs;
}

}  // namespace arguarena::cli

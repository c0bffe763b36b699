#include <nlohmann/json.hpp>

#include "app/cli/cluster.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/execution.hpp"
#include "core/support/version.hpp"
#include "experiments/config/schema.hpp"

namespace arguarena::cli {
namespace {

namespace fs = std::filesystem;

struct RunOptions {
  std::string config;
  Execution execution;
  std::vector<std::string> overrides;
  std::optional<std::string> inputs;
  bool allow_exec = false;
  bool dry_run = false;
  std::optional<std::string> shard;
  bool slurm = false;
  bool print_jobs = false;
  std::optional<std::size_t> shards;
  std::vector<std::string> sbatch;
  bool json = false;
};

void check_combination(const RunOptions& options) {
  if (options.execution.folder.empty() && !options.dry_run)
    throw InputError("--out DIR is required, unless this is a --dry-run");
  if (options.slurm && options.print_jobs) throw InputError("choose --slurm or --print-jobs");
  const bool spread = options.slurm || options.print_jobs;
  if (spread && options.shard)
    throw InputError(
        "--slurm and --print-jobs make the shards themselves; --shards N says how many");
  if (!spread && options.shards)
    throw InputError("--shards goes with --slurm or --print-jobs; --shard I/N runs one shard");
  if (!options.slurm && !options.sbatch.empty()) throw InputError("--sbatch goes with --slurm");
}

std::size_t runs_in(const Shard& shard, const Experiment& experiment) {
  return (experiment.run_count() + shard.count - 1 - shard.index) / shard.count;
}

void count_runs(const RunOptions& options, const Experiment& experiment,
                const ResultFolder::Options& claim) {
  const std::size_t own = runs_in(claim.shard.value_or(Shard()), experiment);
  const std::string& folder = options.execution.folder;
  const std::size_t to_do =
      folder.empty() ? own : ResultFolder::runs_to_do(folder, experiment, claim);
  if (options.json) {
    return print(json_text(
        {{"runs", experiment.run_count()}, {"to_do", to_do}, {"config", experiment.resolved()}}));
  }
  print(fmt::format("{}: {}\n", counted(experiment.run_count(), "run"),
                    join(experiment.factors(), " × ")));
  if (to_do < experiment.run_count()) print(fmt::format("This command would do {}.\n", to_do));
}

ShardedRun sharded(const RunOptions& options, const Experiment& experiment,
                   const fs::path& config) {
  constexpr std::size_t usual_shards = 8;
  ShardedRun run{{absolute(config).string()},
                 options.execution.folder,
                 options.shards.value_or(std::min(usual_shards, experiment.run_count())),
                 options.execution.jobs};
  if (!experiment.programs().empty()) run.arguments.emplace_back("--allow-exec");
  if (options.inputs)
    run.arguments.insert(run.arguments.end(), {"--inputs", fs::absolute(*options.inputs).string()});
  return run;
}

void print_jobs(const RunOptions& options, const Experiment& experiment, const fs::path& config,
                const ResultFolder::Options& claim) {
  const std::string& folder = options.execution.folder;
  ResultFolder::runs_to_do(folder, experiment, claim);
  ShardedRun run = sharded(options, experiment, config);
  for (const std::string& setting : options.overrides)
    run.arguments.insert(run.arguments.end(), {"--set", setting});
  const std::string lines = job_lines(run);
  print(options.json ? json_text({{"jobs", split(lines, '\n')}}) : lines);
  note("When these have ended, merge them with: arguarena report " + shell_word(folder));
}

void submit(const RunOptions& options, const Experiment& experiment,
            const ResultFolder::Options& claim) {
  const fs::path folder = options.execution.folder;
  check_can_submit(folder);
  // The jobs read the manifest, so the config may be edited while they wait.
  {
    const ResultFolder claimed(folder, experiment, claim);
  }
  const ShardedRun run = sharded(options, experiment, folder / manifest_file);
  const SlurmJobs jobs = submit_to_slurm(run, options.sbatch);
  print(options.json
            ? json_text({{"folder", folder.string()},
                         {"runs", experiment.run_count()},
                         {"shards", run.shards},
                         {"array_job", jobs.array},
                         {"report_job", jobs.report}})
            : fmt::format("Submitted job {} with {} in {}, and job {} for the report. Logs: {}\n",
                          jobs.array, counted(experiment.run_count(), "run"),
                          counted(run.shards, "shard"), jobs.report, (folder / "logs").string()));
}

void run_here(const RunOptions& options, const Experiment& experiment,
              const ResultFolder::Options& claim) {
  const std::string& folder = options.execution.folder;
  const std::size_t runs = runs_in(claim.shard.value_or(Shard()), experiment);
  ResultFolder results(folder, experiment, claim);
  options.execution.run_in(results, runs);
  if (!claim.shard) return print_results(finish(results, folder), runs, folder, options.json);
  if (options.json)
    print(json_text({{"folder", folder}, {"shard", *options.shard}, {"runs", runs}}));
  note(fmt::format("Shard {} has finished its {}. When all have, run: arguarena report {}",
                   *options.shard, counted(runs, "run"), shell_word(folder)));
}

void run_config(const RunOptions& options) {
  check_combination(options);
  ResultFolder::Options claim;
  if (options.shard) claim.shard = Shard::parse(*options.shard);
  ConfigOptions reading{options.overrides, options.allow_exec || options.dry_run};
  if (options.inputs) reading.input_folders = {*options.inputs};
  fs::path file = options.config;
  if (is_directory(file)) file /= manifest_file;
  const Config config(file, reading);
  const auto experiment = make_experiment(config);
  claim.input_folder = config.input_folder();
  if (const JsonValue* manifest = config.manifest()) {
    const std::string& release = manifest->at("arguarena").string();
    if (release != version()) {
      note(fmt::format("This manifest is from release {}, whose numbers may differ from {}'s.",
                       quote(release), version()));
    }
  }
  if (options.dry_run) return count_runs(options, *experiment, claim);
  if (options.print_jobs) return print_jobs(options, *experiment, file, claim);
  if (options.slurm) return submit(options, *experiment, claim);
  run_here(options, *experiment, claim);
}

}  // namespace

Command run_command() {
  Command command{"run", "Run the experiment that a config describes, or go on with it"};
  auto& options = command.runs(run_config);
  command.add("CONFIG", options.config, "A JSON config, or a manifest.json to repeat").required();
  options.execution.add_to(command);
  command.add("--set", options.overrides, "Replace a key, or a parameter such as learners.alpha")
      .shown_as("KEY=VALUE");
  command.add("--dry-run", options.dry_run, "Check the config and count its runs");
  command.add("--inputs", options.inputs, "Look here first for the files that it names")
      .shown_as("DIR");
  command.add("--allow-exec", options.allow_exec, "Run the outside programs that it names");
  command
      .add("--shard", options.shard, "Do only this share, for 'report' to merge; I counts from 0")
      .shown_as("I/N");
  command.add("--print-jobs", options.print_jobs, "Print each shard's command, for GNU parallel");
  command.add("--slurm", options.slurm, "Submit the shards as a job array, and then the report");
  command.add("--shards", options.shards, "How many shards those two make (default: 8)")
      .range(1, Shard::most);
  command.add("--sbatch", options.sbatch, "Options for sbatch, such as time=2:00:00")
      .shown_as("OPTION=VALUE");
  command.add("--json", options.json, "Print the summary as JSON");
  command.more_help = [] {
    return "Kinds of experiment, and their keys that take a value, a list or a range:\n" +
           experiment_kinds().help() + "\n'arguarena schema' describes every key.";
  };
  return command;
}

Command schema_command() {
  return {"schema", "Print the JSON Schema of configs", [] { print(json_text(config_schema())); }};
}

}  // namespace arguarena::cli

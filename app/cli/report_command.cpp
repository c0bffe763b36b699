#include <algorithm>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/execution.hpp"
#include "app/cli/outputs.hpp"
#include "core/support/version.hpp"
#include "experiments/folder/stored_results.hpp"

namespace arguarena::cli {
namespace {

namespace fs = std::filesystem;

struct ReportOptions {
  std::string folder;
  std::optional<std::string> inputs;
  std::vector<std::string> figures;
  bool json = false;
};

void draw_figures(const ReportOptions& options, const Figure& figure) {
  for (const std::string& file : options.figures) draw_curve(figure, file);
}

/// For a finished folder whose tables cannot be worked out again.
void present_stored(const ReportOptions& options, const std::string& reason) {
  const StoredResults stored = load_results(options.folder);
  note("The tables stay as they are, because " + reason);
  present(stored.figure, options.folder);
  draw_figures(options, stored.figure);
  print_results({stored.figure, stored.sections}, stored.runs, options.folder, options.json);
}

void run_report(const ReportOptions& options) {
  const fs::path folder = options.folder;
  check_outputs(options.figures, {});
  std::ranges::for_each(options.figures, check_curve_ending);
  const bool merged = is_finished(folder) && !RunStore::has_parts(folder);
  // No run is made, so no program is started.
  ConfigOptions reading{.allow_exec = true};
  if (options.inputs) reading.input_folders = {*options.inputs};
  const Config config(folder / manifest_file, reading);
  if (config.manifest() == nullptr) config.fail("this is no manifest of a result folder");
  if (merged && config.manifest()->at("arguarena").string() != version())
    return present_stored(options, "another release made them.");
  if (merged && !exists(folder / RunStore::merged_file))
    return present_stored(options, "the folder has no runs.bin.");
  std::unique_ptr<Experiment> experiment;
  try {
    experiment = make_experiment(config);
  } catch (const InputError& error) {
    if (!merged) throw;
    return present_stored(options, std::string("of the inputs: ") + error.what());
  }
  ResultFolder runs(folder, *experiment, {.merges_only = true});
  const Results results = finish(runs, folder);
  draw_figures(options, results.figure);
  print_results(results, experiment->run_count(), options.folder, options.json);
}

}  // namespace

Command report_command() {
  Command command{"report", "Merge a folder's shards, and write its tables, picture and report"};
  auto& options = command.runs(run_report);
  command.add("DIR", options.folder, "The folder that 'run' wrote to").required();
  command.add("--figure", options.figures, "Also draw the figure as .pdf, .svg, .png, .tex or .csv")
      .shown_as("FILE");
  command.add("--inputs", options.inputs, "Look here first for the files that the config names")
      .shown_as("DIR");
  command.add("--json", options.json, "Print the summary as JSON");
  return command;
}

}  // namespace arguarena::cli

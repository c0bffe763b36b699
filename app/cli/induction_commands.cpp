#include <algorithm>
#include <sstream>

#include <nlohmann/json.hpp>

#include "agents/induction/learners/learner.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/outputs.hpp"
#include "app/cli/table_options.hpp"
#include "core/support/output.hpp"
#include "experiments/induction/comparison.hpp"
#include "experiments/induction/default_table.hpp"
#include "experiments/induction/predictions.hpp"

namespace arguarena::cli {
namespace {

using namespace induction;

struct InduceOptions {
  std::vector<std::string> files;
  TableOptions table;
  std::string learners;
  std::string methods;
  std::string split;
  Study study;
  std::size_t jobs = 0;
  bool confusion = false;
  bool json = false;
  std::string curve;
  Keepsakes keepsakes;
};

Study make_study(const InduceOptions& options) {
  Study study = options.study;
  study.methods = parse_methods(options.methods);
  if (!options.split.empty()) study.split = splits().parse(options.split);
  study.data = std::make_shared<Dataset>(prepare(
      load_table_or_default(options.files, options.table.header()), options.table.choices()));
  note_all(study.data->notes);
  study.learners = parse_learners(options.learners, *study.data);
  study.curves = !options.curve.empty();
  note_all(study.complete());
  return study;
}

void print_comparison(const Study& study, const Comparison& comparison, bool with_confusion) {
  print(fmt::format("{}\n\n{}\nMajority baseline: {}%\n", describe(study),
                    format_table(comparison.table()), percent_text(comparison.majority_baseline)));
  if (!with_confusion) return;
  for (const Result& result : comparison.results) {
    print(fmt::format("\n{} with {}, on the {} rows:\n{}", result.learner, result.method,
                      comparison.tested ? "test" : "training",
                      format_table(result.confusion.table())));
  }
}

void run_induce(const InduceOptions& options) {
  const Study study = make_study(options);
  if (options.keepsakes.any()) check_one_model(study);
  if (options.keepsakes.needs_debate()) check_has_debate(study.methods.front());
  check_outputs(options.keepsakes.files_and(options.curve), options.files);
  if (study.curves) check_curve_ending(options.curve);
  Comparison comparison;
  std::optional<Outcome> kept;
  {
    const LongWork work("Learning");
    if (options.keepsakes.any()) kept = learn_from_all(study, work.control());
    if (kept && study.folds == 0 && study.repeats == 1) {
      const Score score = score_outcome(study, make_round(study, 0), *kept, work.control());
      comparison = summarise(study, {&score, 1});
    } else {
      comparison = compare(study, work.control(), options.jobs);
    }
  }
  if (kept) options.keepsakes.save(kept->models.front(), kept->debate.get());
  if (study.curves) draw_curve(comparison.figure(), options.curve);
  if (options.json) {
    print(json_text(comparison.json(options.confusion)));
  } else {
    print_comparison(study, comparison, options.confusion);
  }
}

struct PredictOptions {
  std::string model;
  std::string data;
  HeaderOptions header;
  std::string out;
  bool confusion = false;
  bool json = false;
};

void run_predict(const PredictOptions& options) {
  check_outputs({options.out}, {options.model, options.data});
  const Input model = Input::open(options.model);
  const Predictions predictions(
      apply_model(model, Input::open(options.data), options.header.given()));
  note_all(predictions.notes());
  const Confusion& confusion = predictions.confusion();
  if (options.confusion && confusion.total() == 0) {
    throw InputError(options.data, 0, "no row has a class, so there is no confusion matrix");
  }
  if (!options.out.empty()) {
    write_file(options.out, [&](std::ostream& out) { predictions.write_csv(out); });
  }
  if (options.json) return print(json_text(predictions.json()));
  const bool prints_rows = options.out.empty() && !options.confusion;
  if (prints_rows) {
    std::ostringstream rows;
    predictions.write_csv(rows);
    print(rows.view());
    flush_output();
  }
  if (confusion.total() == 0) return;
  const std::string scores =
      fmt::format("{}Accuracy: {}% of {}", format_table(confusion.table()),
                  percent_text(confusion.accuracy()), counted(confusion.total(), "row"));
  prints_rows ? note(scores) : print(scores + "\n");
}

}  // namespace

Command induce_command() {
  Command command{"induce", "Compare ways for agents to learn rules from their separate examples"};
  auto& options = command.runs(run_induce);
  command.add("DATA", options.files,
              "CSV, TSV, ARFF or relational JSON; several files are one agent's each (default: "
              "the built-in soybean table)");
  command
      .add("--learner", options.learners, "From the list below, or 'all' (default: tree, or indie)")
      .shown_as("L,...");
  command.add("--method", options.methods, "From the list below, or 'all' (default: radi-one-way)")
      .shown_as("M,...");
  command
      .add("--agents", options.study.agents, "Number of agents (default: 2, or one for each file)")
      .range(1, max_agents);
  command.add("--split", options.split, "How rows are shared, from the list below (default: even)")
      .shown_as("SPLIT");
  command.add("--folds", options.study.folds, "Folds of cross-validation; 0 learns from every row");
  command.add("--repeats", options.study.repeats, "Times to repeat it, with new folds")
      .range(1, 10'000);
  command.add("--min-support", options.study.min_support, "Show no rule that rests on fewer rows")
      .range(1, 1e9);
  command.add("--seed", options.study.seed, "Seed of the folds and splits");
  command.add("--jobs", options.jobs, "Threads; 0 is one for each core").range(0, 1024);
  options.table.add_to(command);
  command.add("--confusion", options.confusion,
              "Add a confusion matrix, with precision and recall");
  command.add("--json", options.json, "Print the result as JSON");
  add_keepsakes(command, options.keepsakes);
  command
      .add("--curve", options.curve,
           "Save accuracy against disclosure: .csv, .png, .svg, .pdf, .tex")
      .shown_as("FILE");
  command.more_help = [] {
    return fmt::format("Learners:\n{}\nMethods:\n{}\nSplits:\n{}", learners().help(),
                       methods().help(), splits().help());
  };
  return command;
}

Command predict_command() {
  Command command{"predict", "Apply a saved model, and name the rule behind each prediction"};
  auto& options = command.runs(run_predict);
  command.add("MODEL", options.model, "From induce --save or peer --save").required();
  command.add("DATA", options.data, "The rows; they may lack the class").required();
  options.header.add_to(command);
  command.add("-o,--out", options.out, "Write the CSV to a file").shown_as("FILE");
  command.add("--confusion", options.confusion, "Print only the confusion matrix and accuracy");
  command.add("--json", options.json, "Print the result as JSON");
  return command;
}

}  // namespace arguarena::cli

#include "experiments/induction/induction_experiment.hpp"

#include <algorithm>
#include <functional>

#include <nlohmann/json.hpp>

#include "agents/induction/data/schema.hpp"
#include "agents/induction/learners/learner.hpp"
#include "core/support/text.hpp"
#include "experiments/induction/comparison.hpp"
#include "experiments/induction/default_table.hpp"
#include "experiments/runner.hpp"

namespace arguarena::induction {
namespace {

/// The rows of a record.
enum Part { accuracies, rows_held, rows_disclosed, curve_pairs, confusion_counts, part_count };

Record as_record(const Score& score) {
  Record record{std::vector<std::vector<double>>(part_count)};
  record.rows[accuracies] = {score.train_accuracy, score.test_accuracy, score.rules};
  record.rows[rows_held].assign(score.rows.begin(), score.rows.end());
  record.rows[rows_disclosed].assign(score.disclosed.begin(), score.disclosed.end());
  for (const CurvePoint& point : score.curve) {
    record.rows[curve_pairs].push_back(static_cast<double>(point.disclosed));
    record.rows[curve_pairs].push_back(point.accuracy);
  }
  for (const auto& [classes, count] : score.confusion.counts()) {
    record.rows[confusion_counts].push_back(static_cast<double>(count));
    record.texts.insert(record.texts.end(), {classes.first, classes.second});
  }
  return record;
}

Score as_score(const Record& record) {
  const auto& rows = record.rows;
  Score score{rows.at(accuracies).at(0), rows[accuracies].at(1), rows[accuracies].at(2)};
  score.rows.assign(rows.at(rows_held).begin(), rows[rows_held].end());
  score.disclosed.assign(rows.at(rows_disclosed).begin(), rows[rows_disclosed].end());
  for (std::size_t index = 0; index + 1 < rows.at(curve_pairs).size(); index += 2) {
    score.curve.push_back(
        {static_cast<std::size_t>(rows[curve_pairs][index]), rows[curve_pairs][index + 1]});
  }
  for (std::size_t index = 0; index < rows.at(confusion_counts).size(); ++index) {
    score.confusion.add(record.texts.at(2 * index), record.texts.at(2 * index + 1),
                        static_cast<std::size_t>(rows[confusion_counts][index]));
  }
  return score;
}

Comparison summarise_records(const Study& study, std::span<const Record> records) {
  std::vector<Score> scores(records.size());
  std::ranges::transform(records, scores.begin(), as_score);
  return summarise(study, scores);
}

struct Subject {
  /// The files as the config names them.
  std::string label;
  Study study;
  std::vector<std::string> notes;
};

class InductionExperiment : public Experiment {
 public:
  explicit InductionExperiment(std::vector<Subject> subjects, Json resolved = {},
                               std::vector<InputHash> inputs = {})
      : subjects_(std::move(subjects)),
        resolved_(std::move(resolved)),
        inputs_(std::move(inputs)) {}

  Json resolved() const override { return resolved_; }
  std::vector<InputHash> inputs() const override { return inputs_; }

  std::size_t run_count() const override {
    std::size_t count = 0;
    for (const Subject& subject : subjects_) count += subject.study.trials();
    return count;
  }

  Record run(std::size_t index, const RunContext& context) const override {
    auto subject = subjects_.begin();
    for (; index >= subject->study.trials(); ++subject) index -= subject->study.trials();
    Record record = as_record(run_trial(subject->study, index, context.control));
    if (index == 0) record.notes = subject->notes;
    return record;
  }

  Figure figure(std::span<const Record> records) const override {
    Figure whole = Comparison{}.figure();
    for_each_finished(records, [&](const Subject& subject, const Comparison& comparison) {
      Figure part = comparison.figure();
      for (Panel& panel : part.panels) {
        panel.title = subject.label + ": " + panel.title;
        whole.panels.push_back(std::move(panel));
      }
      whole.columns = std::max(whole.columns, part.columns);
    });
    return whole;
  }

  std::vector<NamedTable> tables(std::span<const Record> records) const override {
    return {{"summary.csv", stacked(records, &Comparison::numbers)},
            {"curves.csv", figure_table(figure(records))}};
  }

  ResultTable overview(std::span<const Record> records) const override {
    return stacked(records, &Comparison::table);
  }

 private:
  template <class Visit>
  void for_each_finished(std::span<const Record> records, Visit visit) const {
    for (const Subject& subject : subjects_) {
      const auto own = records.first(subject.study.trials());
      records = records.subspan(own.size());
      if (std::ranges::any_of(own, [](const Record& run) { return run.rows.empty(); })) continue;
      visit(subject, summarise_records(subject.study, own));
    }
  }

  ResultTable stacked(std::span<const Record> records,
                      ResultTable (Comparison::*part)() const) const {
    ResultTable whole;
    for_each_finished(records, [&](const Subject& subject, const Comparison& comparison) {
      ResultTable table = (comparison.*part)();
      for (auto& row : table)
        row.insert(row.begin(), &row == table.data() ? "data" : subject.label);
      whole.insert(whole.end(), table.begin() + (whole.empty() ? 0 : 1), table.end());
    });
    return whole;
  }

  std::vector<Subject> subjects_;
  Json resolved_;
  std::vector<InputHash> inputs_;
};

std::vector<std::string> texts_of(const JsonValue* value) {
  if (value == nullptr) return {};
  if (value->kind() != JsonValue::Kind::array) return {value->scalar()};
  std::vector<std::string> texts;
  for (const JsonValue& element : value->elements()) texts.push_back(element.scalar());
  return texts;
}

const std::vector<std::string>& table_keys() {
  static const std::vector<std::string> keys{"class", "nominal", "exclude", "keep", "header"};
  return keys;
}

class ConfigReader {
 public:
  explicit ConfigReader(const Config& config) : config_(config), settings_(read_settings(config)) {}

  std::unique_ptr<Experiment> read() && {
    Json resolved = resolved_settings(settings_, config_.name());
    std::vector<const JsonValue*> sources = config_.list("data");
    if (sources.empty()) sources.push_back(nullptr);
    for (const JsonValue* source : sources) {
      const JsonValue& place = source != nullptr ? *source : config_.at("kind");
      resolved["data"].push_back(place.blame([&] { return add_subject(source); }));
    }
    for (const Subject& subject : subjects_) {
      for (const Spec& learner : subject.study.learners) {
        Json& list = resolved["learners"];
        const Json text = learner.full_form();
        if (std::find(list.begin(), list.end(), text) == list.end()) list.push_back(text);
      }
    }
    for (const Spec& method : subjects_.front().study.methods) {
      resolved["methods"].push_back(method.full_form());
    }
    if (config_.find("split") != nullptr) resolved["split"] = subjects_[0].study.split->full_form();
    return std::make_unique<InductionExperiment>(std::move(subjects_), std::move(resolved),
                                                 std::move(inputs_));
  }

 private:
  static Spec read_settings(const Config& config) {
    std::vector<std::string> keys{"data", "learners", "methods", "split"};
    keys.insert(keys.end(), table_keys().begin(), table_keys().end());
    return config.settings(experiment_kinds().find("induction"), keys);
  }

  /// Gives the source as the manifest shows it. Without files, it is the built-in table.
  Json add_subject(const JsonValue* source) {
    const bool detailed = source != nullptr && source->kind() == JsonValue::Kind::object;
    std::vector<std::string> keys = table_keys();
    keys.emplace_back("files");
    if (detailed) source->allow_keys(keys);
    const auto find = [&](std::string_view key) {
      const JsonValue* own = detailed ? source->find(key) : nullptr;
      return own != nullptr ? own : config_.find(key);
    };
    const std::vector<std::string> files = texts_of(detailed ? source->find("files") : source);
    const JsonValue* target = find("class");
    const JsonValue* header = find("header");
    const ColumnChoices choices{target != nullptr ? target->scalar() : "",
                                texts_of(find("nominal")), texts_of(find("exclude")),
                                texts_of(find("keep"))};
    std::vector<std::string> paths;
    paths.reserve(files.size());
    for (const std::string& file : files) paths.push_back(config_.resolve(file).string());
    Header mode = Header::expected;
    if (header != nullptr) mode = header->boolean() ? Header::present : Header::absent;
    Subject subject{files.empty() ? "soybean" : join(files, " + ")};
    subject.study = make_study(prepare(load_table_or_default(paths, mode), choices));
    subject.notes = subject.study.complete();
    const Dataset& data = *subject.study.data;
    subject.notes.insert(subject.notes.begin(), data.notes.begin(), data.notes.end());
    inputs_.push_back({subject.label, data.fingerprint()});
    subjects_.push_back(subject);
    return {{"files", files},
            {"class", data.classes.name()},
            {"nominal", choices.nominal},
            {"exclude", choices.exclude},
            {"keep", choices.keep},
            {"header", data.has_header}};
  }

  Study make_study(Dataset data) const {
    Study study{.data = std::make_shared<Dataset>(std::move(data)),
                .folds = settings_.whole("folds"),
                .repeats = settings_.whole("repeats"),
                .seed = settings_.whole("seed"),
                .min_support = static_cast<std::uint32_t>(settings_.whole("min_support")),
                .curves = true};
    if (settings_.whole("agents") > 0) study.agents = settings_.whole("agents");
    if (const JsonValue* split = config_.find("split"))
      study.split = config_.spec(*split, splits());
    if (const JsonValue* list = config_.find("methods")) {
      study.methods = list->blame([&] { return parse_methods(join(texts_of(list))); });
    }
    if (const JsonValue* list = config_.find("learners")) {
      study.learners =
          list->blame([&] { return parse_learners(join(texts_of(list)), *study.data); });
    }
    // Tables and relational data may stand side by side, each with the learners that suit it.
    const auto suits = [&](const Spec& learner) {
      return learners()[learner].relational == study.data->relational();
    };
    if (std::ranges::any_of(study.learners, suits))
      std::erase_if(study.learners, std::not_fn(suits));
    return study;
  }

  const Config& config_;
  Spec settings_;
  std::vector<Subject> subjects_;
  std::vector<InputHash> inputs_;
};

}  // namespace

ExperimentKinds::Item induction_kind() {
  return {{"induction",
           "Compares ways for agents to learn rules from their separate examples",
           {Parameter::whole("agents", 0, 0, max_agents, "Agents; 0 is two, or one for each file"),
            Parameter::whole("folds", 10, 0, 1e9, "Folds; 0 learns from every row"),
            Parameter::whole("repeats", 1, 1, 10'000, "Times to repeat it, with new folds"),
            Parameter::whole("min_support", 1, 1, 1e9, "No rule is shown that rests on fewer rows"),
            Parameter::whole("seed", default_seed, 0, Parameter::unbounded,
                             "Seed of the folds and splits")}},
          [](const Config& config) { return ConfigReader(config).read(); }};
}

Comparison compare(const Study& study, const Control& control, std::size_t threads) {
  const InductionExperiment experiment({{study.data->name, study}});
  Runner runner(experiment);
  runner.execute({.jobs = static_cast<unsigned>(threads)}, control);
  return summarise_records(study, runner.records());
}

}  // namespace arguarena::induction

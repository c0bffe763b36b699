#include "experiments/induction/study.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include <fmt/core.h>

#include "agents/induction/learners/learner.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::induction {
namespace {

template <class Suits>
std::vector<Spec> parse_list(const Catalogue& catalogue, std::string_view list, Suits suits) {
  std::vector<std::string> items;
  for (const std::string& part : split(list, ',')) {
    // A bare key=value is one more setting of the item before it.
    if (!items.empty() && part.find('=') < part.find(':')) {
      items.back() += "," + part;
    } else if (equal_ignoring_case(part, "all")) {
      std::ranges::copy_if(catalogue.names(), std::back_inserter(items), suits);
    } else if (!part.empty()) {
      items.push_back(part);
    }
  }
  std::vector<Spec> specs;
  for (const std::string& item : items) {
    Spec spec = catalogue.parse(item);
    if (std::ranges::find(specs, spec) == specs.end()) specs.push_back(std::move(spec));
  }
  return specs;
}

void complete_split(Study& study) {
  const std::size_t files = study.data->file_ends.size();
  if (!study.split) study.split = splits().parse(files > 0 ? "files" : "even");
  if (study.split->name() == "files") {
    if (files == 0) throw InputError("the split 'files' needs a file for each agent");
    if (study.agents.value_or(files) != files) {
      throw InputError(fmt::format("{} make {}, not {}; the split 'even' pools them first",
                                   counted(files, "file"), counted(files, "agent"), *study.agents));
    }
    study.agents = files;
  }
  study.agents = study.agents.value_or(2);
  if (*study.agents < 1 || *study.agents > max_agents) {
    throw InputError("agents must be " + describe_range("a number", 1, max_agents));
  }
}

double mean_accuracy(const std::vector<Model>& models, std::span<const Row> rows) {
  double sum = 0;
  for (const Model& model : models) sum += model.accuracy(rows);
  return sum / static_cast<double>(models.size());
}

}  // namespace

std::vector<Spec> parse_learners(std::string_view list, const Dataset& data) {
  return parse_list(learners(), list, [&](const std::string& name) {
    return learners()[name].relational == data.relational();
  });
}

std::vector<Spec> parse_methods(std::string_view list) {
  return parse_list(methods(), list, [](const std::string& /*name*/) { return true; });
}

std::vector<std::string> Study::complete() {
  if (learners.empty()) learners.push_back(default_learner(*data));
  if (methods.empty()) methods.push_back(default_method());
  for (const Spec& learner : learners) check_learner(learner, *data);
  complete_split(*this);
  if (folds == 1) throw InputError("one fold leaves nothing to learn from; use 2 or more, or 0");
  if (repeats == 0) throw InputError("repeats must be at least 1");
  std::vector<std::string> notes;
  const std::size_t rows = data->size();
  if (folds > rows) {
    notes.push_back(fmt::format("{} has only {}, so there are as many folds, not {}.", data->name,
                                counted(rows, "row"), folds));
    folds = rows;
  }
  const std::size_t training = folds == 0 ? rows : rows - (rows + folds - 1) / folds;
  if (training < *agents) {
    throw InputError(data->name, 0,
                     fmt::format("{} to learn from cannot be shared among {}",
                                 counted(training, "row"), counted(*agents, "agent")));
  }
  return notes;
}

Round make_round(const Study& study, std::size_t round) {
  const std::size_t folds = std::max<std::size_t>(study.folds, 1);
  const std::uint64_t seed = mix(study.seed, round / folds);
  Round made{.training = study.data->all_rows()};
  if (study.folds > 0) {
    Random random(seed);
    made.test = stratify(*study.data, made.training, folds, random)[round % folds];
    std::ranges::sort(made.test);
    std::erase_if(made.training,
                  [&](Row row) { return std::ranges::binary_search(made.test, row); });
  }
  Random random(mix(seed, round % folds));
  made.shares = deal(*study.split, *study.data, made.training, *study.agents, random);
  return made;
}

std::vector<CurvePoint> disclosure_curve(const Outcome& outcome, std::span<const Row> rows,
                                         const Control& control) {
  const std::size_t total = std::reduce(outcome.disclosed.begin(), outcome.disclosed.end());
  std::vector<CurvePoint> curve;
  if (const Debate* debate = outcome.debate.get()) {
    RuleSet rules(debate->premises());
    std::size_t disclosed = 0;
    for (std::size_t index = 0; index < debate->turns().size(); ++index) {
      const Turn& turn = debate->turns()[index];
      debate->apply(turn, rules);
      // A turn's rules rest on the rows sent before it, and are scored before it sends more.
      const std::size_t sent = turn.examples();
      if (sent > 0 && (curve.empty() || disclosed > curve.back().disclosed + total / 100)) {
        control.check();
        curve.push_back({disclosed, accuracy(rules, debate->data(), rows)});
      }
      disclosed += sent;
    }
  }
  curve.push_back({total, mean_accuracy(outcome.models, rows)});
  return curve;
}

Score score_outcome(const Study& study, const Round& round, const Outcome& outcome,
                    const Control& control) {
  Score score{.disclosed = outcome.disclosed};
  for (const std::vector<Row>& share : round.shares) score.rows.push_back(share.size());
  for (const Model& model : outcome.models) {
    score.confusion.add(*study.data, round.scored(), model.predict(round.scored()));
    score.rules += static_cast<double>(model.rules.size());
  }
  score.rules /= static_cast<double>(outcome.models.size());
  const bool tested = !round.test.empty();
  score.train_accuracy =
      tested ? mean_accuracy(outcome.models, round.training) : score.confusion.accuracy();
  score.test_accuracy =
      tested ? score.confusion.accuracy() : std::numeric_limits<double>::quiet_NaN();
  if (study.curves) score.curve = disclosure_curve(outcome, round.scored(), control);
  return score;
}

Score run_trial(const Study& study, std::size_t trial, const Control& control) {
  const std::size_t pair = trial / study.rounds();
  const Round round = make_round(study, trial % study.rounds());
  const Outcome outcome = run_method(study.methods[pair % study.methods.size()],
                                     study.learners[pair / study.methods.size()], study.data,
                                     round.shares, study.min_support, control);
  return score_outcome(study, round, outcome, control);
}

void check_one_model(const Study& study) {
  if (study.learners.size() > 1 || study.methods.size() > 1) {
    throw InputError("to save what was learnt, choose one learner and one method");
  }
  if (study.methods.front().name() == "individual") {
    throw InputError("'individual' leaves each agent its own model, so there is no one to save");
  }
}

Outcome learn_from_all(const Study& study, const Control& control) {
  check_one_model(study);
  Study whole = study;
  whole.folds = 0;
  return run_method(study.methods.front(), study.learners.front(), study.data,
                    make_round(whole, 0).shares, study.min_support, control);
}

}  // namespace arguarena::induction

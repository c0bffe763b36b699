#pragma once

#include <memory>
#include <string>
#include <vector>

#include "agents/induction/methods/method.hpp"
#include "experiments/induction/confusion.hpp"

namespace arguarena::induction {

/// A comparison of learners and methods on one dataset, by stratified cross-validation.
///
///     Study study{std::make_shared<Dataset>(prepare(load_table({"cars.csv"})))};
///     study.methods = parse_methods("individual,radi");
///     study.complete();
///     const Comparison comparison = compare(study);
struct Study {
  std::shared_ptr<const Dataset> data;
  /// complete() fills in what is left empty.
  std::vector<Spec> learners;
  std::vector<Spec> methods;
  std::optional<Spec> split;
  std::optional<std::size_t> agents;
  /// With 0, the agents learn from every row and nothing is tested.
  std::size_t folds = 10;
  std::size_t repeats = 1;
  std::uint64_t seed = default_seed;
  std::uint32_t min_support = 1;
  /// Whether to follow accuracy through each debate, which takes longer.
  bool curves = false;

  /// Sets the defaults that depend on the data, and throws an InputError for what cannot be run.
  /// Gives notes on what it had to change. Everything below needs a completed study.
  std::vector<std::string> complete();

  /// The number of times that each learner and method is run.
  std::size_t rounds() const { return std::max<std::size_t>(folds, 1) * repeats; }
  /// Trials are numbered by learner, then method, then round.
  std::size_t trials() const { return learners.size() * methods.size() * rounds(); }
};

/// Reads a list such as "id3,tree:prune=true,confidence=0.1". "all" is each one that suits the
/// data.
std::vector<Spec> parse_learners(std::string_view list, const Dataset& data);
std::vector<Spec> parse_methods(std::string_view list);

/// Who learns from which rows in one round. All learners and methods meet the same rounds.
struct Round {
  Shares shares;
  /// The shares together.
  std::vector<Row> training;
  std::vector<Row> test;

  /// The test rows, or where there are none the training rows.
  const std::vector<Row>& scored() const { return test.empty() ? training : test; }
};

Round make_round(const Study& study, std::size_t round);

/// The accuracy of the agents' rules together, after so many rows had been disclosed.
struct CurvePoint {
  std::size_t disclosed;
  double accuracy;
};

/// At most about a hundred points, ending with the agreed model. Without a debate there is one.
std::vector<CurvePoint> disclosure_curve(const Outcome& outcome, std::span<const Row> rows,
                                         const Control& control = {});

/// What one trial measured. Accuracies are percentages.
struct Score {
  double train_accuracy = 0;
  /// NaN where nothing is tested.
  double test_accuracy = 0;
  double rules = 0;
  /// For each agent.
  std::vector<std::size_t> rows;
  std::vector<std::size_t> disclosed;
  /// On the round's scored rows, as is the curve.
  Confusion confusion;
  std::vector<CurvePoint> curve;
};

Score score_outcome(const Study& study, const Round& round, const Outcome& outcome,
                    const Control& control = {});
Score run_trial(const Study& study, std::size_t trial, const Control& control = {});

/// Runs the study's only learner and method on every row, for a model to keep. Where there are
/// several, or the method leaves no one model, the result is an InputError.
Outcome learn_from_all(const Study& study, const Control& control = {});
void check_one_model(const Study& study);

}  // namespace arguarena::induction

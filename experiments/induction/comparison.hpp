#pragma once

#include <span>
#include <string>
#include <vector>

#include "experiments/induction/study.hpp"
#include "experiments/results/figure.hpp"
#include "experiments/results/statistics.hpp"

namespace arguarena::induction {

/// One learner and method, over all rounds. Accuracies and shares are percentages.
struct Result {
  std::string learner;
  std::string method;
  double train_accuracy = 0;
  /// NaN where nothing was tested. The interval allows for the overlap of the training sets.
  Estimate test_accuracy{};
  /// Of all the agents' training rows together, and of each agent's own.
  double disclosed_percent = 0;
  std::vector<double> disclosed_percent_by_agent;
  double rules = 0;
  Confusion confusion;
  /// Accuracy against the number of rows disclosed, if the study asked for curves.
  Series curve;
};

struct Comparison {
  /// By learner, then method.
  std::vector<Result> results;
  /// The accuracy of always predicting the commonest class of the training rows.
  double majority_baseline = 0;
  bool tested = false;

  /// For people to read.
  ResultTable table() const;
  /// With a plain number in each cell, for a CSV file.
  ResultTable numbers() const;
  Json json(bool with_confusion) const;
  /// A panel for each learner. Methods that do not argue are level lines.
  Figure figure() const;
};

/// From the score of each trial, in order.
Comparison summarise(const Study& study, std::span<const Score> scores);

/// Runs every trial. The result is the same for any number of threads; 0 stands for one a core.
Comparison compare(const Study& study, const Control& control = {}, std::size_t threads = 0);

/// Such as "cars.csv: 1728 rows, 6 columns, 4 classes; 2 agents, even split; 10 folds".
std::string describe(const Study& study);

}  // namespace arguarena::induction

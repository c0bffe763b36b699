#include "tests/bench/induce/weka.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "core/support/text.hpp"
#include "tests/support/process.hpp"

namespace arguarena::bench {
namespace {

std::string attribute(const induction::Column& column) {
  std::vector<std::string> values;
  for (induction::Code code = 1; code < column.size(); ++code) values.push_back(column.text(code));
  return fmt::format("@attribute {} {{{}}}\n", column.name(), join(values, ","));
}

}  // namespace

Weka::Weka(std::string jar, const induction::Dataset& data) : jar_(std::move(jar)) {
  std::string text = "@relation table\n";
  for (const induction::Column& column : data.columns) text += attribute(column);
  text += attribute(data.classes) + "@data\n";
  for (const induction::Row row : data.all_rows()) {
    const induction::Code* cell = data.row(row);
    for (const induction::Column& column : data.columns) text += column.text(*cell++) + ",";
    text += data.classes.text(data.labels[row]) + "\n";
  }
  folder_.write("table.arff", text);
}

double Weka::seconds_per_fit(const std::string& classifier) const {
  // Weka's experimenter reports the CPU time of each fit's own thread. It must hold some rows out.
  const std::string results = folder_ / (classifier + ".csv");
  const test::Finished ran = test::Process({"java",
                                            "-cp",
                                            jar_,
                                            "weka.experiment.Experiment",
                                            "-r",
                                            "-T",
                                            folder_ / "table.arff",
                                            "-L",
                                            "1",
                                            "-U",
                                            "3",
                                            "-D",
                                            "weka.experiment.CSVResultListener -O " + results,
                                            "-P",
                                            "weka.experiment.RandomSplitResultProducer",
                                            "--",
                                            "-P",
                                            "99.9",
                                            "-W",
                                            "weka.experiment.ClassifierSplitEvaluator",
                                            "--",
                                            "-W",
                                            "weka.classifiers.trees." + classifier})
                                 .wait();
  const std::vector<std::string> lines = split(trim(test::read_file(results)), '\n');
  if (ran.status != 0 || lines.size() < 2) throw std::runtime_error("Weka failed: " + ran.err);
  const std::vector<std::string> names = split(lines[0], ',');
  const std::size_t column = std::ranges::find(names, "UserCPU_Time_training") - names.begin();
  std::vector<double> seconds;
  for (std::size_t line = 1; line < lines.size(); ++line) {
    seconds.push_back(parse_number(split(lines[line], ',').at(column)).value());
  }
  return std::ranges::min(seconds);
}

}  // namespace arguarena::bench

#include "experiments/induction/predictions.hpp"

#include <algorithm>
#include <ostream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "agents/induction/rules/rule_text.hpp"
#include "core/support/csv_writer.hpp"
#include "core/support/text.hpp"

namespace arguarena::induction {

Predictions::Predictions(AppliedModel applied)
    : model_(std::move(applied.model)),
      table_(std::move(applied.table)),
      by_rule_(model_.rules.size()),
      by_vote_(model_.data().classes.size()) {
  const std::vector<Row> rows = model_.data().all_rows();
  predictions_ = model_.predict(rows);
  confusion_.add(model_.data(), rows, predictions_);
  for (const auto& [label, rule] : predictions_) {
    std::vector<std::string>& cells = rule ? by_rule_[*rule] : by_vote_[label];
    if (!cells.empty()) continue;
    cells = {model_.data().classes.text(label), rule ? rule_name(*rule) : "fallback",
             rule ? rule_text(model_.rules[*rule], *model_.premises)
                  : "no rule applies; the nearest rules voted"};
  }
}

const std::vector<std::string>& Predictions::verdict(Row row) const {
  const auto& [label, rule] = predictions_[row];
  return rule ? by_rule_[*rule] : by_vote_[label];
}

void Predictions::write_csv(std::ostream& out) const {
  const std::vector<std::string> added{"prediction", "rule", "reason"};
  std::vector<std::string> cells;
  for (const TextColumn& column : table_.columns) {
    const bool clashes = std::ranges::find(added, column.name) != added.end();
    cells.push_back(clashes ? column.name + " (given)" : column.name);
  }
  cells.insert(cells.end(), added.begin(), added.end());
  out << csv_row(cells);
  std::vector<std::vector<std::string>> spelt(table_.columns.size());
  for (std::size_t column = 0; column < spelt.size(); ++column) {
    const Values& values = table_.columns[column].values;
    for (Code code = 0; code < values.size(); ++code) {
      spelt[column].push_back(csv_cell(values[code]) + ',');
    }
  }
  for (Row row = 0; row < table_.size(); ++row) {
    std::string line;
    for (std::size_t column = 0; column < spelt.size(); ++column) {
      line += spelt[column][table_.code(row, column)];
    }
    out << line << csv_row(verdict(row));
  }
}

Json Predictions::json() const {
  Json list = Json::array();
  for (Row row = 0; row < table_.size(); ++row) {
    const std::vector<std::string>& cells = verdict(row);
    list.push_back({{"prediction", cells[0]}, {"rule", cells[1]}, {"reason", cells[2]}});
  }
  Json document{{"capped", model_.capped}};
  if (confusion_.total() > 0) {
    document["accuracy"] = confusion_.accuracy();
    document["confusion"] = confusion_.json();
  }
  document["predictions"] = std::move(list);
  return document;
}

std::vector<std::string> Predictions::notes() const {
  std::vector<std::string> notes = model_.data().notes;
  if (model_.capped) {
    notes.emplace_back("The model is capped: an agent had objections that it could not send.");
  }
  const auto uncovered =
      std::ranges::count_if(predictions_, [](const Prediction& made) { return !made.rule; });
  if (uncovered > 0) {
    notes.push_back(
        fmt::format("No rule covers {} of {}, as happens with a value unseen in training; the "
                    "nearest rules voted there.",
                    uncovered, counted(predictions_.size(), "row")));
  }
  return notes;
}

}  // namespace arguarena::induction

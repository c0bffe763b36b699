#include "agents/induction/rules/rule_json.hpp"

#include <algorithm>
#include <utility>

#include "agents/induction/data/term_json.hpp"
#include "core/support/text.hpp"

namespace arguarena::induction {

using Test = Condition::Test;

Json RuleWriter::write(const Rule& rule) {
  Json object = write(rule.premise);
  object["then"] = premises_.data().classes.text(rule.prediction);
  object["support"] = rule.support;
  object["covered"] = rule.covered;
  return object;
}

Json RuleWriter::take_exceptions() {
  return std::exchange(new_exceptions_, {});
}

Json RuleWriter::write(Premise premise) {
  std::vector<Premise> steps;
  for (; premise != always && !numbers_.contains(premise); premise = premises_.parent(premise)) {
    steps.push_back(premise);
  }
  const auto start_after = [this](Premise base) {
    Json object = Json::object();
    if (base != always) object["after"] = numbers_.at(base);
    object["if"] = Json::array();
    return object;
  };
  Json object = start_after(premise);
  for (; !steps.empty(); steps.pop_back()) {
    const Condition& condition = premises_.last(steps.back());
    if (condition.test != Test::unless) {
      object["if"].push_back(write(condition));
      continue;
    }
    object["unless"] = write(condition.value);
    numbers_.emplace(steps.back(), numbers_.size());
    new_exceptions_.push_back(std::exchange(object, start_after(steps.back())));
  }
  return object;
}

Json RuleWriter::write(const Condition& condition) const {
  const Dataset& data = premises_.data();
  if (condition.test == Test::matches) {
    return {{"matches", term_json(premises_.pattern(condition), *data.ontology)}};
  }
  const Column& column = data.columns[condition.column];
  return Json::array({column.name(), sign_of(condition.test),
                      condition.test <= Test::unequal ? value_json(column, condition.value)
                                                      : Json(condition.threshold)});
}

RuleReader::RuleReader(Dataset& data, Premises& premises) : data_(data), premises_(premises) {
  for (const Column& column : data.columns) columns_.emplace(column.name(), columns_.size());
}

void RuleReader::read_exception(const JsonValue& value) {
  constexpr int deepest = 3;
  const Nested base = read_premise(value);
  const Nested exception = read_premise(value.at("unless"));
  if (exception.depth == deepest) value.fail("exceptions nest too deeply");
  exceptions_.push_back({premises_.extend(base.premise, Condition::unless(exception.premise)),
                         std::max(base.depth, exception.depth + 1)});
}

Rule RuleReader::read_rule(const JsonValue& value) {
  constexpr auto most = std::numeric_limits<std::int32_t>::max();
  Rule rule{read_premise(value).premise, read_class(value.at("then"))};
  rule.support = value.at("support").whole(1, most);
  rule.covered = value.at("covered").whole(rule.support, most);
  return rule;
}

RuleReader::Nested RuleReader::read_premise(const JsonValue& value) {
  Nested read;
  if (const JsonValue* after = value.find("after")) {
    if (after->whole() >= exceptions_.size()) after->fail("there is no such exception");
    read = exceptions_[after->whole()];
  }
  for (const JsonValue& condition : value.at("if").elements()) {
    read.premise = premises_.extend(read.premise, read_condition(condition));
  }
  return read;
}

Condition RuleReader::read_condition(const JsonValue& value) {
  if (data_.relational()) {
    return premises_.matching(read_term(value.at("matches"), *data_.ontology));
  }
  const std::vector<JsonValue>& parts = value.elements();
  if (parts.size() != 3) value.fail("a condition is a column, a sign and a value");
  const std::uint32_t column = read_column(value, parts[0].string());
  const bool numeric = data_.columns[column].numeric();
  for (const Test test : {Test::equal, Test::unequal}) {
    if (parts[1].string() == sign_of(test)) return {test, column, read_value(column, parts[2])};
  }
  for (const Test test : {Test::at_most, Test::above}) {
    if (numeric && parts[1].string() == sign_of(test)) return {test, column, 0, parts[2].number()};
  }
  value.fail(quote(parts[1].string()) + " is no test for column " + quote(parts[0].string()));
}

std::uint32_t RuleReader::read_column(const JsonValue& place, const std::string& name) const {
  const auto column = columns_.find(name);
  if (column == columns_.end()) place.fail("there is no column " + quote(name));
  return column->second;
}

Code RuleReader::read_value(std::uint32_t column, const JsonValue& value) {
  if (value.kind() == JsonValue::Kind::null) return missing;
  Column& values = data_.columns[column];
  return values.numeric() ? values.code_of(value.number()) : values.code_of(value.string());
}

ClassCode RuleReader::read_class(const JsonValue& value) {
  const ClassCode label = data_.classes.code_of(value.string());
  if (label == missing) value.fail("a class cannot be missing");
  if (label > 2 * max_classes) value.fail("there are too many classes");
  return label;
}

Json value_json(const Column& column, Code code) {
  if (code == missing) return nullptr;
  return column.numeric() ? Json(column.number(code)) : Json(column.text(code));
}

}  // namespace arguarena::induction

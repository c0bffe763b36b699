#include "agents/induction/rules/model_file.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "agents/induction/rules/rule_json.hpp"
#include "core/support/text.hpp"

namespace arguarena::induction {
namespace {

constexpr std::uint64_t model_version = 1;
constexpr std::string_view model_kind = "induction-model";

/// The columns that the rules test.
Json columns_json(const Model& model) {
  const Premises& premises = *model.premises;
  std::vector<bool> seen(premises.size());
  std::vector<Premise> open;
  open.reserve(model.rules.size());
  for (const Rule& rule : model.rules) open.push_back(rule.premise);
  std::map<std::string, std::string> kinds;
  while (!open.empty()) {
    const Premise premise = open.back();
    open.pop_back();
    if (premise == always || seen[premise]) continue;
    seen[premise] = true;
    open.push_back(premises.parent(premise));
    const Condition& condition = premises.last(premise);
    if (condition.test == Condition::Test::unless) open.push_back(condition.value);
    if (condition.test > Condition::Test::above) continue;
    const Column& column = model.data().columns[condition.column];
    kinds.try_emplace(column.name(), column.numeric() ? "numeric" : "nominal");
  }
  return kinds;
}

Schema schema_for(const JsonValue& root, const Table& table) {
  if (root.at("relational").boolean() != table.ontology.has_value()) {
    throw InputError(table.name, 0,
                     table.ontology ? "this is relational data, but the model is for tables"
                                    : "this is a table, but the model is for relational data");
  }
  Schema schema{.keeps_unlabelled = true};
  const ColumnIndex index(table);
  std::vector<std::string> absent;
  for (const JsonValue& column : root.at("columns").members()) {
    const auto kind = column.string() == "numeric" ? ColumnKind::numeric : ColumnKind::nominal;
    if (const auto place = index.find(column.key())) {
      schema.attributes.push_back({*place, column.key(), kind});
    } else {
      absent.push_back(quote(column.key()));
    }
  }
  if (!absent.empty()) {
    throw InputError(table.name, 0,
                     fmt::format("the model needs {} that this file lacks: {}",
                                 counted(absent.size(), "column"), join(absent)));
  }
  const std::string& target = root.at("class").string();
  if (const auto place = table.find(target)) schema.target = {*place, target, ColumnKind::nominal};
  std::ranges::sort(schema.attributes, {}, &Schema::Use::column);
  std::vector<bool> taken(table.columns.size());
  if (schema.target) taken[schema.target->column] = true;
  for (const Schema::Use& use : schema.attributes) {
    if (taken[use.column]) {
      throw InputError(table.name, 0,
                       "two of the model's columns match " + quote(table.columns[use.column].name));
    }
    taken[use.column] = true;
  }
  return schema;
}

}  // namespace

std::string model_json(const Model& model) {
  if (model.rules.empty()) {
    throw InputError(
        "no rule rests on enough rows to be shown, so there is no model; lower "
        "--min-support");
  }
  RuleWriter writer(*model.premises);
  Json rules = Json::array();
  for (const Rule& rule : model.rules) rules.push_back(writer.write(rule));
  Json document{{"version", model_version},
                {"kind", model_kind},
                {"learner", model.learner},
                {"method", model.method},
                {"capped", model.capped},
                {"relational", model.data().relational()},
                {"header", model.data().has_header},
                {"class", model.data().classes.name()},
                {"columns", columns_json(model)},
                {"exceptions", writer.take_exceptions()}};
  // A rule to a line keeps large models small, and easy to search.
  std::string text = json_text(document);
  text.resize(text.rfind("\n}"));
  text += ",\n  \"rules\": [";
  for (const Json& rule : rules)
    text += (&rule == &rules.front() ? "\n    " : ",\n    ") + rule.dump();
  return text + "\n  ]\n}\n";
}

AppliedModel apply_model(const Input& model, const Input& data, std::optional<Header> header) {
  // The lists are skipped at first, and then streamed once the dataset is there to read them into.
  const JsonValue root = JsonValue::parse(model, [](const auto&, const auto&) {});
  const JsonValue* kind = root.find("kind");
  if (kind == nullptr || kind->string() != model_kind) {
    root.fail("this is not a model saved by induce or peer");
  }
  root.format_version(model_version);
  Table table = read_table(
      data, header.value_or(root.at("header").boolean() ? Header::expected : Header::unexpected));
  const auto dataset = std::make_shared<Dataset>(make_dataset(table, schema_for(root, table)));
  if (!table.find(root.at("class").string()))
    dataset->classes = {root.at("class").string(), Values()};
  const auto premises = std::make_shared<Premises>(dataset);
  Model read{premises,
             {},
             root.at("learner").string(),
             root.at("method").string(),
             root.at("capped").boolean()};
  RuleReader reader(*dataset, *premises);
  const auto stream = [&](bool exceptions, bool rules) {
    JsonValue::parse(model, [&](const std::string& key, const JsonValue& element) {
      if (exceptions && key == "exceptions") reader.read_exception(element);
      if (rules && key == "rules") read.rules.push_back(reader.read_rule(element));
    });
  };
  // Rules refer to exceptions, which another program may have moved behind them.
  const JsonValue* exceptions = root.find("exceptions");
  const bool behind = exceptions != nullptr && exceptions->position() > root.at("rules").position();
  stream(true, !behind);
  if (behind) stream(false, true);
  if (read.rules.empty()) root.fail("the model has no rules");
  note_letter_case(*dataset);  // The model's own values have joined the table's by now.
  return {std::move(read), std::move(table)};
}

}  // namespace arguarena::induction

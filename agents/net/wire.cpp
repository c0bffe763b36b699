#include "agents/net/wire.hpp"

#include "agents/induction/data/term_json.hpp"

namespace arguarena::net {

using namespace induction;

namespace {

constexpr std::uint64_t most = std::numeric_limits<std::int32_t>::max();

}  // namespace

Wire::Wire(Dataset& data, Premises& premises, std::size_t agents)
    : data_(data), writer_(premises), readers_(agents, RuleReader(data, premises)) {}

Json Wire::write(const Turn& turn) {
  Json recounted = Json::array();
  for (const Recount& recount : turn.recounted) {
    recounted.push_back(
        {{"rule", recount.rule}, {"support", recount.support}, {"covered", recount.covered}});
  }
  Json asserted = Json::array();
  for (const Rule& rule : turn.asserted) asserted.push_back(writer_.write(rule));
  Json objections = Json::array();
  for (const Objection& objection : turn.objections) {
    Json& object = objections.emplace_back(Json{{"hypothesis", objection.hypothesis}});
    if (objection.rule) object["rule"] = *objection.rule;
    if (objection.example) object["example"] = write_example(*objection.example);
    if (objection.counter_rule) object["counter_rule"] = writer_.write(*objection.counter_rule);
  }
  Json message{{"type", "turn"}, {"exceptions", writer_.take_exceptions()}};
  message["recounted"] = std::move(recounted);
  message["withdrawn"] = turn.withdrawn;
  message["asserted"] = std::move(asserted);
  message["objections"] = std::move(objections);
  message["capped"] = turn.capped;
  return message;
}

Turn Wire::read(const JsonValue& message, AgentId from) {
  RuleReader& reader = readers_[from];
  Turn turn{.agent = from, .capped = message.at("capped").boolean()};
  for (const JsonValue& value : message.at("exceptions").elements()) reader.read_exception(value);
  for (const JsonValue& value : message.at("recounted").elements()) {
    Recount& recount = turn.recounted.emplace_back();
    recount.rule = value.at("rule").whole(0, most);
    recount.support = value.at("support").whole(1, most);
    recount.covered = value.at("covered").whole(recount.support, most);
  }
  for (const JsonValue& value : message.at("withdrawn").elements()) {
    turn.withdrawn.push_back(value.whole(0, most));
  }
  for (const JsonValue& value : message.at("asserted").elements()) {
    turn.asserted.push_back(reader.read_rule(value));
  }
  for (const JsonValue& value : message.at("objections").elements()) {
    Objection& objection = turn.objections.emplace_back();
    objection.hypothesis = value.at("hypothesis").whole(0, readers_.size() - 1);
    if (const JsonValue* rule = value.find("rule")) objection.rule = rule->whole(0, most);
    if (const JsonValue* row = value.find("example"))
      objection.example = read_example(*row, reader);
    if (const JsonValue* rule = value.find("counter_rule")) {
      objection.counter_rule = reader.read_rule(*rule);
    }
  }
  return turn;
}

Json Wire::write_example(Row row) const {
  Json example{{"class", data_.classes.text(data_.labels[row])}};
  if (data_.relational()) {
    example["description"] = term_json(data_.descriptions[row], *data_.ontology);
    return example;
  }
  // Appended, because a look-up in an ordered object passes every earlier column.
  auto& values = (example["values"] = Json::object()).get_ref<Json::object_t&>();
  values.reserve(data_.columns.size());
  const Code* cell = data_.row(row);
  for (const Column& column : data_.columns)
    values.emplace_back(column.name(), value_json(column, *cell++));
  return example;
}

Row Wire::read_example(const JsonValue& example, RuleReader& reader) {
  if (data_.relational()) {
    data_.descriptions.push_back(read_term(example.at("description"), *data_.ontology));
  } else {
    const JsonValue& values = example.at("values");
    const std::size_t start = data_.cells.size();
    if (values.members().size() != data_.columns.size() || start >= max_cells) {
      values.fail("an example needs one value for each column, and room in the table");
    }
    data_.cells.resize(start + data_.columns.size());
    for (const JsonValue& value : values.members()) {
      const std::uint32_t column = reader.read_column(value, value.key());
      data_.cells[start + column] = reader.read_value(column, value);
    }
  }
  data_.labels.push_back(reader.read_class(example.at("class")));
  return data_.size() - 1;
}

}  // namespace arguarena::net

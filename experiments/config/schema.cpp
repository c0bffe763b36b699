#include "experiments/config/schema.hpp"

#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "experiments/config/values.hpp"
#include "experiments/experiment.hpp"

namespace arguarena {
namespace {

using Kind = Parameter::Kind;

Json plain(double number) {
  const bool whole = number == std::floor(number) && std::abs(number) < 1e18;
  return whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

std::string value_pattern(const Parameter& parameter) {
  switch (parameter.kind) {
    case Kind::number:
    case Kind::whole:
      return R"([-+]?[0-9.]+([eE][-+]?[0-9]+)?)";
    case Kind::flag:
      return "(true|false|yes|no|1|0)";
    case Kind::choice:
      return "(" + join(parameter.choices, "|") + ")";
    default:
      return R"(("[^"]*"|[^,"])+)";
  }
}

/// A pattern cannot compare numbers, so only the object form has their bounds checked.
Json as_text(const Entry& entry) {
  std::vector<std::string> settings;
  settings.reserve(entry.parameters.size());
  for (const Parameter& parameter : entry.parameters)
    settings.push_back(parameter.name + " *= *" + value_pattern(parameter));
  return {{"type", "string"},
          {"pattern", fmt::format("^{}(:( *({}) *(,|$))+)?$", entry.name, join(settings, "|"))}};
}

Json described(Json schema, const Parameter& parameter) {
  schema["description"] = parameter.help;
  if (!parameter.fallback.empty()) schema["default"] = as_json(parameter.fallback, parameter);
  return schema;
}

Json as_object(const Entry& entry) {
  Json properties{{"name", {{"const", entry.name}}}};
  Json required = Json::array({"name"});
  for (const Parameter& parameter : entry.parameters) {
    properties[parameter.name] = described(schema::swept(parameter), parameter);
    if (parameter.fallback.empty()) required.push_back(parameter.name);
  }
  return {{"type", "object"},
          {"description", entry.summary},
          {"properties", std::move(properties)},
          {"required", std::move(required)},
          {"additionalProperties", false}};
}

Json range_schema() {
  return Json::parse(R"({
    "description": "From one number to another, by a step or as so many values",
    "type": "object",
    "properties": {
      "from": {"type": "number"}, "to": {"type": "number"},
      "step": {"type": "number", "exclusiveMinimum": 0},
      "count": {"type": "integer", "minimum": 2},
      "spacing": {"enum": ["linear", "log"]}},
    "required": ["from", "to"],
    "not": {"required": ["step", "count"]},
    "dependencies": {"spacing": ["count"]},
    "additionalProperties": false})");
}

Json kind_schema(const Entry& kind) {
  Json schema{{"description", kind.summary}};
  schema.update(experiment_kinds()[kind.name].schema());
  Json& properties = schema["properties"];
  for (const Parameter& parameter : kind.parameters)
    properties[parameter.name] = described(schema::swept(parameter), parameter);
  for (const char* common : {"$schema", "version", "kind", "name"}) properties[common] = true;
  schema["additionalProperties"] = false;
  return schema;
}

/// Replaces each part that has a title by a reference, so that it is written out once.
void share_titled(Json& schema, Json& definitions) {
  if (!schema.is_structured()) return;
  for (Json& part : schema) share_titled(part, definitions);
  if (!schema.is_object() || !schema.contains("title")) return;
  const std::string title = schema["title"];
  definitions[title] = std::exchange(schema, {{"$ref", "#/definitions/" + title}});
}

}  // namespace

namespace schema {

Json value(const Parameter& parameter) {
  if (parameter.kind == Kind::flag) return {{"type", "boolean"}};
  if (parameter.kind == Kind::choice) return {{"enum", parameter.choices}};
  if (parameter.kind > Kind::choice) return {{"type", "string"}, {"minLength", 1}};
  Json number{{"type", parameter.kind == Kind::whole ? "integer" : "number"}};
  if (parameter.least > -Parameter::unbounded) number["minimum"] = plain(parameter.least);
  if (parameter.most < Parameter::unbounded) number["maximum"] = plain(parameter.most);
  return number;
}

Json swept(const Parameter& parameter) {
  const Json one = value(parameter);
  Json forms = one_or_more(one);
  forms["anyOf"].back()["uniqueItems"] = true;
  if (parameter.kind > Kind::whole) return forms;
  Json range = range_schema();
  range["title"] = "range";
  Json ends{{"properties", {{"from", one}, {"to", one}}}};
  if (parameter.kind == Kind::number) ends["minProperties"] = 3;
  forms["anyOf"].push_back({{"allOf", Json::array({range, ends})}});
  return forms;
}

Json entry(const Catalogue& catalogue, const std::string& title) {
  Json forms = Json::array({{{"enum", catalogue.names()}}});
  for (const Entry& each : catalogue.entries()) {
    if (!each.parameters.empty()) forms.push_back(as_text(each));
    forms.push_back(as_object(each));
  }
  return {{"title", title}, {"anyOf", std::move(forms)}};
}

Json one_or_more(const Json& item) {
  return any_of(item, {{"type", "array"}, {"items", item}, {"minItems", 1}});
}

Json any_of(const Json& first, const Json& second) {
  return {{"anyOf", Json::array({first, second})}};
}

Json key(const std::string& description, Json schema) {
  schema["description"] = description;
  return schema;
}

}  // namespace schema

Json config_schema() {
  const ExperimentKinds& kinds = experiment_kinds();
  Json branches = Json::array();
  for (const Entry& kind : kinds.entries()) {
    Json condition{{"properties", {{"kind", {{"const", kind.name}}}}}};
    if (&kind != kinds.entries().data()) condition["required"] = Json::array({"kind"});
    branches.push_back({{"if", std::move(condition)}, {"then", kind_schema(kind)}});
  }
  Json definitions = Json::object();
  share_titled(branches, definitions);
  return {{"$schema", "http://json-schema.org/draft-07/schema#"},
          {"title", "arguarena config"},
          {"type", "object"},
          {"properties",
           {{"$schema", {{"type", "string"}, {"description", "Where an editor finds this schema"}}},
            {"version", {{"const", Config::format_version}, {"description", "Of the format"}}},
            {"kind", {{"enum", kinds.names()}, {"default", kinds.entries().front().name}}},
            {"name", {{"type", "string"}, {"description", "The title of figures and reports"}}}}},
          {"allOf", std::move(branches)},
          {"definitions", std::move(definitions)}};
}

}  // namespace arguarena

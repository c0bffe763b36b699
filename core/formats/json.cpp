#include "core/formats/json.hpp"

#include <exception>
#include <ostream>
#include <utility>

#include <fmt/core.h>

#include "core/formats/declarations.hpp"
#include "core/support/json_reader.hpp"
#include "core/support/json_writer.hpp"

namespace arguarena {
namespace {

constexpr std::uint64_t format_version = 1;

/// An optional member. Programs that export tables write null for an empty cell.
const JsonValue* given(const JsonValue& item, std::string_view key) {
  const JsonValue* member = item.find(key);
  return member != nullptr && member->kind() == JsonValue::Kind::null ? nullptr : member;
}

template <class Details>
Details read_numbers(const JsonValue& item) {
  Details details;
  if (const JsonValue* weight = given(item, "weight")) details.weight = weight->number(0);
  if (const JsonValue* chance = given(item, "probability"))
    details.probability = chance->number(0, 1);
  return details;
}

void read_argument(const JsonValue& item, Declarations& declared) {
  if (item.kind() != JsonValue::Kind::object) {
    declared.argument(item.position(), item.scalar());
    return;
  }
  static const std::vector<std::string> keys{"name", "weight", "probability", "text", "x", "y"};
  item.allow_keys(keys);
  auto details = read_numbers<ArgumentDetails>(item);
  if (const JsonValue* text = given(item, "text")) details.text = text->string();
  if (given(item, "x") != nullptr || given(item, "y") != nullptr) {
    constexpr double farthest = 1e9;
    details.position = {item.at("x").number(-farthest, farthest),
                        item.at("y").number(-farthest, farthest)};
  }
  declared.argument(item.position(), item.at("name").scalar(), std::move(details));
}

void read_attack(const JsonValue& item, Declarations& declared) {
  if (item.kind() == JsonValue::Kind::array && item.elements().size() == 2) {
    declared.attack(item.position(), item.elements()[0].scalar(), item.elements()[1].scalar());
    return;
  }
  static const std::vector<std::string> keys{"from", "to", "weight", "probability"};
  item.allow_keys(keys);
  declared.attack(item.position(), item.at("from").scalar(), item.at("to").scalar(),
                  read_numbers<AttackDetails>(item));
}

void parse_document(const Input& input, Declarations& declared) {
  // A fault in an element waits, because a newer version or a foreign key explains it better.
  std::exception_ptr fault;
  const JsonValue root =
      JsonValue::parse(input, [&](const std::string& key, const JsonValue& item) {
        if (fault) return;
        try {
          if (key == "arguments") read_argument(item, declared);
          if (key == "attacks") read_attack(item, declared);
        } catch (const InputError&) {
          fault = std::current_exception();
        }
      });
  root.format_version(format_version);
  root.allow_keys({"version", "arguments", "attacks"});
  root.at("arguments").elements();
  if (const JsonValue* attacks = root.find("attacks")) attacks->elements();
  if (fault) std::rethrow_exception(fault);
}

template <class Details>
std::string written_numbers(const Details& details) {
  std::string text;
  if (details.weight != 1) text += fmt::format(", \"weight\": {}", details.weight);
  if (details.probability != 1) text += fmt::format(", \"probability\": {}", details.probability);
  return text;
}

}  // namespace

Framework read_json(const Input& input) {
  return Declarations::collect(input, parse_document);
}

void write_json(const Framework& framework, std::ostream& stream) {
  const Graph& graph = framework.graph();
  stream << fmt::format("{{\n  \"version\": {},\n  \"arguments\": [", format_version);
  const char* separator = "\n";
  for (const Argument argument : graph.arguments()) {
    const ArgumentDetails& details = framework.details(argument);
    stream << std::exchange(separator, ",\n")
           << "    {\"name\": " << json_string(framework.name(argument))
           << written_numbers(details);
    if (!details.text.empty()) stream << ", \"text\": " << json_string(details.text);
    if (details.position) {
      stream << fmt::format(", \"x\": {}, \"y\": {}", details.position->x, details.position->y);
    }
    stream << '}';
  }
  stream << "\n  ],\n  \"attacks\": [";
  separator = "\n";
  for (const Argument from : graph.arguments()) {
    const std::string start = "    {\"from\": " + json_string(framework.name(from)) + ", \"to\": ";
    for (const Argument to : graph.targets(from)) {
      stream << std::exchange(separator, ",\n") + start + json_string(framework.name(to)) +
                    written_numbers(framework.details(Attack{from, to})) + '}';
    }
  }
  stream << "\n  ]\n}\n";
}

}  // namespace arguarena

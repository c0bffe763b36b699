#include "experiments/config.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/support/json_writer.hpp"
#include "core/support/text.hpp"

namespace arguarena {
namespace {

Input override_as_object(const std::string& setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string::npos) throw InputError("--set takes KEY=VALUE, not " + quote(setting));
  const std::string value = setting.substr(equals + 1);
  return Input::from_text(fmt::format("{{{}: {}}}", json_string(trim(setting.substr(0, equals))),
                                      Json::accept(value) ? value : json_string(value)),
                          "--set");
}

}  // namespace

ConsentNeeded::ConsentNeeded(const std::string& file, std::size_t line, std::string named)
    : InputError(
          file, line,
          "this would run the program " + quote(named) + "; if you trust it, add --allow-exec"),
      command(std::move(named)) {}

Config::Config(Input input, std::filesystem::path folder, const ConfigOptions& options)
    : folder_(std::move(folder)), allow_exec_(options.allow_exec) {
  layers_.push_front(JsonValue::parse(inputs_.emplace_front(std::move(input))));
  layers_.front().format_version(format_version);
  for (const std::string& setting : options.overrides) {
    layers_.push_front(JsonValue::parse(inputs_.emplace_front(override_as_object(setting))));
  }
}

Config::Config(const std::filesystem::path& file, const ConfigOptions& options)
    : Config(Input::open(file), file.parent_path(), options) {}

const JsonValue* Config::find(std::string_view key) const {
  for (const JsonValue& layer : layers_) {
    if (const JsonValue* value = layer.find(key)) return value;
  }
  return nullptr;
}

const JsonValue& Config::at(std::string_view key) const {
  const JsonValue* value = find(key);
  return value != nullptr ? *value : layers_.back().at(key);
}

std::vector<const JsonValue*> Config::list(std::string_view key) const {
  const JsonValue* value = find(key);
  if (value == nullptr) return {};
  if (value->kind() != JsonValue::Kind::array) return {value};
  if (value->elements().empty()) value->fail(quote(key) + " must not be empty");
  std::vector<const JsonValue*> elements;
  for (const JsonValue& element : value->elements()) elements.push_back(&element);
  return elements;
}

Spec Config::settings(const Entry& kind, std::vector<std::string> other_keys) const {
  other_keys.insert(other_keys.begin(), {"version", "kind", "name"});
  for (const Parameter& parameter : kind.parameters) other_keys.push_back(parameter.name);
  for (const JsonValue& layer : layers_) layer.allow_keys(other_keys);
  Spec settings(kind);
  for (const Parameter& parameter : kind.parameters) {
    if (const JsonValue* value = find(parameter.name)) {
      value->blame([&] { settings.set(parameter.name, value->scalar()); });
    }
  }
  return settings;
}

std::string Config::name() const {
  const JsonValue* name = find("name");
  return name != nullptr ? name->string()
                         : std::filesystem::path(inputs_.back().name()).stem().string();
}

Spec Config::spec(const JsonValue& value, const Catalogue& catalogue) const {
  Spec spec = value.blame([&] { return catalogue.parse(value.string()); });
  for (const Parameter& parameter : spec.entry().parameters) {
    const std::string& text = spec.text(parameter.name);
    const bool program = parameter.kind == Parameter::Kind::program;
    if (program && !allow_exec_) {
      const std::string_view file = inputs_.back().text();
      const bool in_file = std::less_equal()(file.data(), value.position()) &&
                           std::less()(value.position(), file.data() + file.size());
      // Whoever types a program's name after --set has agreed to it.
      if (in_file)
        throw ConsentNeeded(inputs_.back().name(), inputs_.back().line_at(value.position()), text);
    }
    std::error_code ignored;
    if (parameter.kind == Parameter::Kind::file ||
        (program && is_regular_file(resolve(text), ignored))) {
      spec.set(parameter.name, resolve(text).string());
    }
  }
  return spec;
}

Spec Config::spec_or_default(std::string_view key, const Catalogue& catalogue) const {
  const JsonValue* value = find(key);
  return value != nullptr ? spec(*value, catalogue) : Spec(catalogue.entries().front());
}

}  // namespace arguarena

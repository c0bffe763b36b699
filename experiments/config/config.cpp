#include "experiments/config/config.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/support/json_writer.hpp"
#include "core/support/text.hpp"
#include "experiments/config/input_folders.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;

Input override_as_object(const std::string& setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string::npos) throw InputError("--set takes KEY=VALUE, not " + quote(setting));
  const std::string key = lower_case(trim(setting.substr(0, equals)));
  const std::string_view value = trim(std::string_view(setting).substr(equals + 1));
  std::string json = Json::accept(value) ? std::string(value) : json_string(value);
  if (key != "name" && value.starts_with('[') && value.ends_with(']') && !Json::accept(value)) {
    // A shell has taken the quotes off the names in a list.
    json = Json(split(value.substr(1, value.size() - 2), ','))
               .dump(-1, ' ', false, Json::error_handler_t::replace);
  }
  return Input::from_text(fmt::format("{{{}: {}}}", json_string(key), json), "--set");
}

bool names_parameter(const JsonValue& setting) {
  return setting.key().find('.') != std::string::npos;
}

/// An input's name is its file, or those of several agents with " + " between.
bool names_input(const JsonValue& manifest, const std::string& path) {
  return std::ranges::any_of(manifest.at("inputs").elements(), [&](const JsonValue& input) {
    return (" + " + input.at("name").string() + " + ").find(" + " + path + " + ") !=
           std::string::npos;
  });
}

}  // namespace

Config::Config(Input input, const fs::path& folder, const ConfigOptions& options)
    : input_(std::move(input)),
      root_(JsonValue::parse(input_)),
      is_manifest_(root_.find("arguarena") != nullptr && root_.find("config") != nullptr),
      folders_(options.input_folders),
      allow_exec_(options.allow_exec) {
  if (is_manifest_) root_.format_version(manifest_version);
  stored().format_version(format_version);
  for (const std::string& setting : options.overrides) {
    const Input& text = override_texts_.emplace_front(override_as_object(setting));
    overrides_.push_front(JsonValue::parse(text).members().front());
  }
  std::ranges::copy(is_manifest_ ? input_folders_of(folder) : std::vector{folder},
                    std::back_inserter(folders_));
}

Config::Config(const fs::path& file, const ConfigOptions& options)
    : Config(Input::open(file), file.parent_path(), options) {}

const JsonValue* Config::find(std::string_view key) const {
  const auto found = std::ranges::find(overrides_, key, &JsonValue::key);
  return found != overrides_.end() ? &*found : stored().find(key);
}

const JsonValue& Config::at(std::string_view key) const {
  const JsonValue* value = find(key);
  return value != nullptr ? *value : stored().at(key);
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

void Config::allow_keys(const std::vector<std::string>& keys) const {
  stored().allow_keys(keys);
  for (const JsonValue& setting : overrides_) {
    const std::string key = setting.key().substr(0, setting.key().find('.'));
    if (std::ranges::count(keys, key) == 0) setting.fail(unknown_name("key", key, keys));
  }
}

std::vector<const JsonValue*> Config::parameter_overrides() const {
  std::vector<const JsonValue*> settings;
  for (const JsonValue& setting : overrides_) {
    if (names_parameter(setting)) settings.push_back(&setting);
  }
  return settings;
}

std::string Config::name() const {
  const JsonValue* name = find("name");
  return name != nullptr ? name->scalar() : fs::path(input_.name()).stem().string();
}

fs::path Config::resolve(const std::string& path) const {
  for (const fs::path& folder : folders_) {
    std::error_code ignored;
    if (!exists(folder / path, ignored)) continue;
    if (fs::path(path).is_relative()) input_folder_ = canonical(absolute(folder / "."));
    return folder / path;
  }
  if (is_manifest_ && names_input(root_, path)) lost_input_ = path;
  return folders_.front() / path;
}

void Config::check_inputs_found() const {
  if (lost_input_.empty()) return;
  root_.at("inputs").fail(quote(lost_input_) + " was not found; name its folder with --inputs DIR");
}

void Config::check_consent(const JsonValue& value, const std::string& command) const {
  const std::string_view file = input_.text();
  // Whoever types a program's name after --set has agreed to it.
  const bool in_file = std::less_equal()(file.data(), value.position()) &&
                       std::less()(value.position(), file.data() + file.size());
  if (in_file && !allow_exec_) {
    value.fail("this would run the program " + quote(command) +
               "; if you trust it, add --allow-exec");
  }
}

}  // namespace arguarena

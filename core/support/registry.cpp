#include "core/support/registry.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena {
namespace {

/// Splits at commas outside double quotes, and drops the quotes. Inside them, "" is one quote.
std::vector<std::string> split_settings(std::string_view text) {
  std::vector<std::string> settings(1);
  bool quoted = false;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (quoted && text.substr(index, 2) == "\"\"") {
      settings.back() += text[index++];
    } else if (text[index] == '"') {
      quoted = !quoted;
    } else if (text[index] == ',' && !quoted) {
      settings.emplace_back();
    } else {
      settings.back() += text[index];
    }
  }
  if (quoted) throw InputError("a quotation mark is not closed in " + quote(text));
  std::erase_if(settings, [](const std::string& setting) { return trim(setting).empty(); });
  return settings;
}

std::string written_value(const std::string& value) {
  if (value.find_first_of(",\"") == std::string::npos) return value;
  std::string quoted = "\"";
  for (const char letter : value) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace

Spec::Spec(const Entry& entry) : entry_(&entry) {
  for (const Parameter& parameter : entry.parameters) values_.push_back(parameter.fallback);
}

std::size_t Spec::index_of(std::string_view key) const {
  std::vector<std::string> keys;
  for (const Parameter& parameter : entry_->parameters) {
    if (equal_ignoring_case(parameter.name, key)) return keys.size();
    keys.push_back(parameter.name);
  }
  throw InputError(unknown_name(name() + " parameter", key, keys));
}

void Spec::set(std::string_view key, std::string_view value) {
  const std::size_t index = index_of(key);
  values_[index] = entry_->parameters[index].normalise(value);
}

void Spec::check_complete() const {
  for (const Parameter& parameter : entry_->parameters) {
    if (text(parameter.name).empty()) {
      throw InputError(fmt::format("{0} needs {1}: write {0}:{2}=...", name(), parameter.accepts(),
                                   parameter.name));
    }
  }
}

double Spec::number(std::string_view key) const {
  return parse_number(text(key)).value();
}

std::uint64_t Spec::whole(std::string_view key) const {
  return parse_whole(text(key)).value();
}

std::string Spec::written(bool with_defaults) const {
  std::vector<std::string> settings;
  for (const Parameter& parameter : entry_->parameters) {
    const std::string& value = text(parameter.name);
    if (with_defaults || value != parameter.fallback) {
      settings.push_back(parameter.name + "=" + written_value(value));
    }
  }
  return settings.empty() ? name() : name() + ":" + join(settings, ",");
}

std::vector<std::string> Catalogue::names() const {
  std::vector<std::string> names(entries_.size());
  std::ranges::transform(entries_, names.begin(), &Entry::name);
  return names;
}

const Entry& Catalogue::find(std::string_view name) const {
  for (const Entry& entry : entries_) {
    if (equal_ignoring_case(entry.name, name)) return entry;
  }
  throw InputError(unknown_name(kind_, name, names()));
}

Spec Catalogue::parse(std::string_view text) const {
  const std::size_t colon = std::min(text.find(':'), text.size());
  Spec spec(find(trim(text.substr(0, colon))));
  std::vector<std::string> seen;
  for (const std::string& setting : split_settings(text.substr(std::min(colon + 1, text.size())))) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) {
      throw InputError(
          fmt::format("expected key=value, not {}, in {}", quote(setting), quote(text)));
    }
    const std::string key = lower_case(trim(setting.substr(0, equals)));
    if (std::ranges::find(seen, key) != seen.end()) {
      throw InputError(fmt::format("{} is set twice in {}", quote(key), quote(text)));
    }
    spec.set(key, setting.substr(equals + 1));
    seen.push_back(key);
  }
  spec.check_complete();
  return spec;
}

std::string Catalogue::help() const {
  std::string text;
  for (const Entry& entry : entries_) {
    text += fmt::format("  {:<15} {}\n", entry.name, entry.summary);
    for (const Parameter& parameter : entry.parameters) {
      text += fmt::format("      {:<22} {} ({})\n", parameter.name + "=" + parameter.fallback,
                          parameter.help, parameter.accepts());
    }
  }
  return text;
}

}  // namespace arguarena

#include "experiments/config/variant.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "experiments/config/values.hpp"

namespace arguarena {
namespace {

constexpr std::size_t most_variants = 1000;

Spec starting_spec(const JsonValue* item, const Catalogue& catalogue) {
  if (item == nullptr) return Spec(catalogue.entries().front());
  if (item->kind() != JsonValue::Kind::object)
    return item->blame([&] { return catalogue.parse(item->string()); });
  const JsonValue& name = item->at("name");
  const Spec spec = name.blame([&] { return Spec(catalogue.find(trim(name.string()))); });
  std::vector<std::string> keys{"name"};
  for (const Parameter& parameter : spec.entry().parameters) keys.push_back(parameter.name);
  item->allow_keys(keys);
  return spec;
}

/// Each spec with each value, the values changing fastest.
std::vector<Spec> crossed(const std::vector<Spec>& specs, const std::string& parameter,
                          const std::vector<std::string>& values) {
  std::vector<Spec> result;
  for (const Spec& spec : specs) {
    for (const std::string& value : values) result.emplace_back(spec).set(parameter, value);
  }
  return result;
}

/// The parameters in which the choice differs from another of its name.
std::vector<std::string> varying(const Choice& choice, const std::vector<Choice>& all) {
  std::vector<std::string> names;
  for (const Parameter& parameter : choice.spec.entry().parameters) {
    const auto differs = [&](const Choice& other) {
      return other.spec.name() == choice.spec.name() &&
             other.spec.text(parameter.name) != choice.spec.text(parameter.name);
    };
    if (std::ranges::any_of(all, differs)) names.push_back(parameter.name);
  }
  return names;
}

}  // namespace

bool Variant::advance() {
  for (Axis& axis : axes_ | std::views::reverse) {
    if (++axis.at < axis.labels.size()) return true;
    axis.at = 0;
  }
  return false;
}

std::size_t Variant::place_on(const std::string& name, std::vector<std::string> labels,
                              const JsonValue& given) {
  if (labels.size() == 1) return 0;
  const auto known = std::ranges::find(axes_, name, &Axis::name);
  if (known != axes_.end()) {
    if (known->labels != labels)
      given.fail(fmt::format("{} is swept twice, by different values", quote(name)));
    return known->at;
  }
  std::size_t count = labels.size();
  for (const Axis& axis : axes_) count *= axis.labels.size();
  if (count > most_variants) {
    given.fail(fmt::format("this sweep makes {} variants of the experiment, and the limit is {}",
                           count, most_variants));
  }
  axes_.push_back({name, std::move(labels)});
  return 0;
}

std::string Variant::value(const JsonValue& given, const Parameter& parameter,
                           const std::string& axis) {
  const std::vector<std::string> values = values_of(given, parameter);
  return values[place_on(axis, values, given)];
}

Spec Variant::settings(const Entry& kind) {
  Spec settings(kind);
  for (const Parameter& parameter : kind.parameters) {
    if (const JsonValue* given = config_.find(parameter.name))
      settings.set(parameter.name, value(*given, parameter, parameter.name));
  }
  return settings;
}

Spec Variant::spec(const JsonValue* given, const std::string& key, const Catalogue& catalogue,
                   const std::string& axis) {
  std::vector<Choice> all;
  if (given == nullptr || given->kind() != JsonValue::Kind::array) {
    all = choices(given, key, catalogue);
  } else {
    for (const JsonValue& item : given->elements()) {
      std::ranges::move(choices(&item, key, catalogue), std::back_inserter(all));
      if (all.size() > most_variants) break;
    }
    if (all.empty()) given->fail(quote(given->key()) + " must not be empty");
  }
  if (all.size() == 1) return all.front().spec;
  const JsonValue& place = given != nullptr ? *given : *config_.parameter_overrides().front();
  if (all.size() > most_variants)
    place.fail(fmt::format("this sweep passes the limit of {} variants", most_variants));
  std::vector<std::string> labels;
  for (Choice& choice : all) {
    choice.show(varying(choice, all));
    if (std::ranges::count(labels, choice.label) > 0)
      place.fail(quote(choice.label) + " is listed twice");
    labels.push_back(choice.label);
  }
  return all[place_on(axis, std::move(labels), place)].spec;
}

std::vector<Choice> Variant::choices(const JsonValue* item, const std::string& key,
                                     const Catalogue& catalogue,
                                     const std::map<std::string, std::string>& fixed) {
  std::vector<Spec> specs{starting_spec(item, catalogue)};
  std::vector<std::string> swept;
  Json source{{"name", specs.front().name()}};
  for (const Parameter& parameter : specs.front().entry().parameters) {
    const JsonValue* given = member(item, key, parameter.name);
    std::vector<std::string> values{specs.front().text(parameter.name)};
    if (given != nullptr) values = values_of(*given, parameter, most_swept_values / specs.size());
    if (const auto found = fixed.find(parameter.name); found != fixed.end()) {
      if (given != nullptr) given->fail(fmt::format("'{0}s' sets the {0} already", parameter.name));
      values = {found->second};
    }
    if (values.front().empty()) item->blame([&] { specs.front().check_complete(); });
    Json list = Json::array();
    for (const std::string& value : values) {
      if (parameter.kind == Parameter::Kind::program)
        config_.check_consent(given != nullptr ? *given : *item, value);
      list.push_back(as_json(value, parameter));
    }
    source[parameter.name] = values.size() > 1 ? list : list.front();
    if (values.size() > 1) swept.push_back(parameter.name);
    specs = crossed(specs, parameter.name, values);
  }
  std::vector<Choice> made;
  for (const Spec& spec : specs) {
    Choice& choice =
        made.emplace_back(spec, [&](const std::string& path) { return config_.resolve(path); });
    if (swept.empty()) break;
    choice.swept = swept;
    choice.show(swept);
    choice.source = made.size() == 1 ? json_text(source) : "";
  }
  return made;
}

const JsonValue* Variant::member(const JsonValue* item, const std::string& key,
                                 const std::string& name) {
  asked_[key].insert(name);
  if (const JsonValue* setting = config_.find(key + "." + name)) return setting;
  return item != nullptr && item->kind() == JsonValue::Kind::object ? item->find(name) : nullptr;
}

void Variant::check_overrides_applied() const {
  for (const JsonValue* setting : config_.parameter_overrides()) {
    const std::size_t dot = setting->key().find('.');
    const std::string key = setting->key().substr(0, dot);
    const std::string name = setting->key().substr(dot + 1);
    const auto asked = asked_.find(key);
    if (asked == asked_.end()) setting->fail("nothing in " + quote(key) + " has parameters");
    if (!asked->second.contains(name)) {
      setting->fail(
          unknown_name("parameter of " + key, name, {asked->second.begin(), asked->second.end()}));
    }
  }
}

}  // namespace arguarena

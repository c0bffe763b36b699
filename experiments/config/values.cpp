#include "experiments/config/values.hpp"

#include <cmath>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"

namespace arguarena {
namespace {

/// Whole numbers are exact up to here.
constexpr double largest_end = 1e15;

std::vector<double> stepped(const JsonValue& range, double from, double to, std::size_t most) {
  const JsonValue* given = range.find("step");
  const double step = given != nullptr ? given->number() : 1;
  if (step <= 0) range.fail("a range's step must be above 0");
  // A little slack, so that 0.1 to 0.3 by 0.1 reaches its end.
  const double count = std::floor(std::abs(to - from) / step + 1e-9) + 1;
  if (count > static_cast<double>(most))
    range.fail(fmt::format("this range has {:.0f} values, and the limit is {}", count, most));
  std::vector<double> numbers(static_cast<std::size_t>(count));
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const double number = from + static_cast<double>(index) * std::copysign(step, to - from);
    numbers[index] = std::abs(number) < 1e-9 * step ? 0 : number;
  }
  return numbers;
}

std::vector<double> spread(const JsonValue& range, double from, double to, std::size_t most) {
  const JsonValue* spacing = range.find("spacing");
  const bool logarithmic = spacing != nullptr && spacing->blame([&] {
    return Parameter::choice("spacing", {"linear", "log"}, "").normalise(spacing->scalar()) ==
           "log";
  });
  if (logarithmic && (from <= 0 || to <= 0)) range.fail("a log range's ends must be above 0");
  std::vector<double> numbers(range.at("count").whole(2, most));
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const double share = static_cast<double>(index) / static_cast<double>(numbers.size() - 1);
    numbers[index] = logarithmic ? from * std::pow(to / from, share) : std::lerp(from, to, share);
  }
  return numbers;
}

std::vector<std::string> range_values(const JsonValue& range, const Parameter& parameter,
                                      std::size_t most) {
  const bool whole = parameter.kind == Parameter::Kind::whole;
  if (!whole && parameter.kind != Parameter::Kind::number)
    range.fail(parameter.name + " is no number, so it takes a list and not a range");
  range.allow_keys({"from", "to", "step", "count", "spacing"});
  const bool counted = range.find("count") != nullptr;
  const bool has_step = range.find("step") != nullptr;
  if (counted ? has_step : !has_step && !whole) range.fail("a range needs 'step' or else 'count'");
  if (!counted && range.find("spacing") != nullptr) range.fail("'spacing' goes with 'count'");
  const double from = range.at("from").number(-largest_end, largest_end);
  const double to = range.at("to").number(-largest_end, largest_end);
  std::vector<std::string> values;
  for (const double number : (counted ? spread : stepped)(range, from, to, most)) {
    // Rounded, so that labels stay short and every machine gets the same numbers.
    std::string text = fmt::format("{:.{}g}", number, counted ? 6 : 12);
    if (whole) text = fmt::format("{}", counted ? std::round(number) : number);
    text = range.blame([&] { return parameter.normalise(text); });
    if (values.empty() || values.back() != text) values.push_back(std::move(text));
  }
  return values;
}

}  // namespace

std::vector<std::string> values_of(const JsonValue& given, const Parameter& parameter,
                                   std::size_t most) {
  const auto checked = [&](const JsonValue& value) {
    return value.blame([&] { return parameter.normalise(value.scalar()); });
  };
  if (given.kind() == JsonValue::Kind::object) return range_values(given, parameter, most);
  if (given.kind() != JsonValue::Kind::array) return {checked(given)};
  if (given.elements().empty()) given.fail(quote(given.key()) + " must not be empty");
  if (given.elements().size() > most)
    given.fail(fmt::format("this list passes the limit of {} values", most));
  std::vector<std::string> values;
  std::set<std::string> seen;
  for (const JsonValue& element : given.elements()) {
    if (!seen.insert(values.emplace_back(checked(element))).second)
      element.fail(quote(values.back()) + " is listed twice");
  }
  return values;
}

Json as_json(const std::string& value, const Parameter& parameter) {
  return parameter.kind >= Parameter::Kind::choice ? Json(value) : Json::parse(value);
}

}  // namespace arguarena

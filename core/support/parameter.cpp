#include "core/support/parameter.hpp"

#include <optional>

#include <fmt/core.h>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena {
namespace {

template <class Number>
std::optional<std::string> within(std::optional<Number> number, const Parameter& parameter) {
  if (!number) return std::nullopt;
  const auto value = static_cast<double>(*number);
  if (value < parameter.least || value > parameter.most) return std::nullopt;
  return fmt::format("{}", *number);
}

std::optional<std::string> spell(const Parameter& parameter, std::string_view value) {
  using Kind = Parameter::Kind;
  const std::string lowered = lower_case(value);
  switch (parameter.kind) {
    case Kind::number:
      return within(parse_number(value), parameter);
    case Kind::whole:
      return within(parse_whole(value), parameter);
    case Kind::flag:
      if (lowered == "true" || lowered == "yes" || lowered == "1") return "true";
      if (lowered == "false" || lowered == "no" || lowered == "0") return "false";
      return std::nullopt;
    case Kind::choice:
      for (const std::string& choice : parameter.choices) {
        if (equal_ignoring_case(choice, value)) return choice;
      }
      return std::nullopt;
    default:
      return value.empty() ? std::nullopt : std::optional<std::string>(value);
  }
}

}  // namespace

Parameter Parameter::number(std::string name, double fallback, double least, double most,
                            std::string help) {
  return {std::move(name), std::move(help), Kind::number, fmt::format("{}", fallback), least, most};
}

Parameter Parameter::whole(std::string name, double fallback, double least, double most,
                           std::string help) {
  Parameter parameter = number(std::move(name), fallback, least, most, std::move(help));
  parameter.kind = Kind::whole;
  return parameter;
}

Parameter Parameter::flag(std::string name, bool fallback, std::string help) {
  return {std::move(name), std::move(help), Kind::flag, fallback ? "true" : "false"};
}

Parameter Parameter::choice(std::string name, std::vector<std::string> choices, std::string help) {
  Parameter parameter{std::move(name), std::move(help), Kind::choice, choices.front()};
  parameter.choices = std::move(choices);
  return parameter;
}

std::string Parameter::accepts() const {
  switch (kind) {
    case Kind::number:
      return describe_range("a number", least, most);
    case Kind::whole:
      return describe_range("a whole number", least, most);
    case Kind::flag:
      return "true or false";
    case Kind::choice:
      return "one of " + join(choices);
    case Kind::file:
      return "a file's path";
    case Kind::program:
      return "a program's path";
    default:
      return "some text";
  }
}

std::string Parameter::normalise(std::string_view value) const {
  if (auto spelt = spell(*this, trim(value))) return *std::move(spelt);
  throw InputError(fmt::format("{} must be {}, not {}", name, accepts(), quote(value)));
}

}  // namespace arguarena

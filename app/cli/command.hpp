#pragma once

#include <deque>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include <fmt/core.h>

#include "core/support/parameter.hpp"
#include "core/support/text.hpp"

namespace arguarena::cli {

/// An option ("-o,--out") or a positional argument ("FILE").
struct Option {
  /// Its name is the option's names. Its kind and range check each value.
  Parameter parameter;
  std::function<void(const std::string&)> assign;
  /// How help shows the value, such as "FILE".
  std::string placeholder;
  bool is_required = false;
  bool takes_many = false;

  Option& required() {
    is_required = true;
    return *this;
  }
  Option& shown_as(std::string word) {
    placeholder = std::move(word);
    return *this;
  }
  Option& range(double least, double most = Parameter::unbounded) {
    parameter.least = least;
    parameter.most = most;
    return *this;
  }
  Option& one_of(std::vector<std::string> choices) {
    parameter.kind = Parameter::Kind::choice;
    parameter.choices = std::move(choices);
    return *this;
  }
};

/// What a command takes and does, as plain data. Only the parser's file needs CLI11, which is slow
/// to compile.
struct Command {
  std::string name;
  std::string summary;
  std::function<void()> run;
  /// Text for the end of --help, made only when asked for.
  std::function<std::string()> more_help;
  std::deque<Option> options;
  std::vector<Command> subcommands;

  /// Makes the options that `work` gets when the command runs. Bind their members with add().
  template <class Options>
  Options& runs(void (*work)(const Options&)) {
    const auto values = std::make_shared<Options>();
    run = [values, work] { work(*values); };
    return *values;
  }

  /// Binds a bool (a flag), number or string, or an optional or vector of numbers or strings.
  /// The target's present value is the default.
  template <class Target>
  Option& add(std::string names, Target& target, std::string help) {
    Option& option = options.emplace_back();
    option.parameter = {std::move(names), std::move(help)};
    bind(option, target);
    return option;
  }

 private:
  template <class Value>
  static void describe(Option& option) {
    if constexpr (std::is_floating_point_v<Value>) {
      option.parameter.kind = Parameter::Kind::number;
      option.placeholder = "X";
    } else if constexpr (std::is_integral_v<Value>) {
      option.parameter.kind = Parameter::Kind::whole;
      option.range(0, static_cast<double>(std::numeric_limits<Value>::max())).shown_as("N");
    }
  }

  template <class Value>
  static Value convert(const std::string& text) {
    if constexpr (std::is_floating_point_v<Value>) {
      return parse_number(text).value();
    } else if constexpr (std::is_integral_v<Value>) {
      return static_cast<Value>(parse_whole(text).value());
    } else {
      return text;
    }
  }

  static void bind(Option& option, bool& target) {
    option.parameter.kind = Parameter::Kind::flag;
    option.assign = [&target](const std::string&) { target = true; };
  }

  template <class Value>
  static void bind(Option& option, Value& target) {
    describe<Value>(option);
    if constexpr (std::is_arithmetic_v<Value>) {
      option.parameter.fallback = fmt::format("{}", target);
    } else {
      option.parameter.fallback = target;
    }
    option.assign = [&target](const std::string& text) { target = convert<Value>(text); };
  }

  template <class Value>
  static void bind(Option& option, std::optional<Value>& target) {
    describe<Value>(option);
    option.assign = [&target](const std::string& text) { target = convert<Value>(text); };
  }

  template <class Value>
  static void bind(Option& option, std::vector<Value>& target) {
    describe<Value>(option);
    option.takes_many = true;
    option.assign = [&target](const std::string& text) { target.push_back(convert<Value>(text)); };
  }
};

/// Parses the arguments that follow the program's name, runs the chosen command, reports any
/// failure, and gives the exit status: 0, 2 for bad usage or input, otherwise 1.
int run_command_line(const Command& program, std::vector<std::string> arguments);

}  // namespace arguarena::cli

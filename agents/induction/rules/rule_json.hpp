#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include <nlohmann/json.hpp>

#include "agents/induction/rules/premises.hpp"
#include "core/support/json_reader.hpp"
#include "core/support/json_writer.hpp"

namespace arguarena::induction {

/// Writes rules by the names of columns and values, never by codes, for model files and peers.
/// The rules of a decision list share their exceptions, so each is written once, with a number.
class RuleWriter {
 public:
  explicit RuleWriter(const Premises& premises) : premises_(premises) {}

  Json write(const Rule& rule);
  /// The exceptions that have come up since the last call. A reader needs them before the rules.
  Json take_exceptions();

 private:
  Json write(Premise premise);
  Json write(const Condition& condition) const;

  const Premises& premises_;
  /// The premises that end in an exception.
  std::unordered_map<Premise, std::size_t> numbers_;
  std::vector<Json> new_exceptions_;
};

/// Reads what one RuleWriter wrote. Values and classes that the dataset lacks are added to it.
class RuleReader {
 public:
  /// The premises must be over this dataset.
  RuleReader(Dataset& data, Premises& premises);

  void read_exception(const JsonValue& value);
  Rule read_rule(const JsonValue& value);

  std::uint32_t read_column(const JsonValue& place, const std::string& name) const;
  Code read_value(std::uint32_t column, const JsonValue& value);
  ClassCode read_class(const JsonValue& value);

 private:
  struct Nested {
    Premise premise = always;
    /// How deeply exceptions lie within exceptions.
    int depth = 0;
  };

  Nested read_premise(const JsonValue& value);
  Condition read_condition(const JsonValue& value);

  Dataset& data_;
  Premises& premises_;
  std::unordered_map<std::string, std::uint32_t> columns_;
  std::vector<Nested> exceptions_;
};

/// A name, a number, or null for a missing value.
Json value_json(const Column& column, Code code);

}  // namespace arguarena::induction

#pragma once

#include <limits>
#include <span>
#include <string>
#include <vector>

#include "agents/induction/data/table.hpp"

namespace arguarena::induction {

/// A code of the class column. It is `missing` for a row without a class.
using ClassCode = Code;

inline constexpr std::size_t max_classes = 1000;

/// A column of names or numbers. Codes never change, also when a peer brings new values.
class Column {
 public:
  Column() = default;
  Column(std::string name, Values values) : name_(std::move(name)), values_(std::move(values)) {}
  /// A numeric column. The numbers are distinct and ascending, and get the codes from 1.
  Column(std::string name, const std::vector<double>& numbers);

  const std::string& name() const { return name_; }
  bool numeric() const { return !numbers_.empty(); }
  /// The number of codes, `missing` included.
  std::size_t size() const { return numeric() ? numbers_.size() : values_.size(); }

  std::string text(Code code) const;
  /// NaN for `missing`, which therefore fails every comparison.
  double number(Code code) const { return numbers_[code]; }
  /// A numeric column's codes, without `missing`, in the order of their numbers.
  std::span<const Code> ascending() const { return ascending_; }

  std::optional<Code> find(std::string_view text) const { return values_.find(text); }
  /// These add a value that is new.
  Code code_of(std::string_view text) { return values_.code_of(text); }
  Code code_of(double number);

 private:
  std::string name_;
  Values values_;
  std::vector<double> numbers_;
  std::vector<Code> ascending_;
};

/// Examples ready for learning: each has a class, and either cells or a description.
struct Dataset {
  std::string name;
  /// Without the class column.
  std::vector<Column> columns;
  Column classes;
  /// Row after row.
  std::vector<Code> cells;
  std::vector<ClassCode> labels;
  std::optional<Ontology> ontology;
  std::vector<Term> descriptions;
  /// Each row's position in the table that it came from. Rows heard from peers have none.
  std::vector<Row> origins;
  /// Where several files were joined: the row after the last of each.
  std::vector<Row> file_ends;
  bool has_header = true;
  /// What the user should hear about the way it was read.
  std::vector<std::string> notes;

  std::size_t size() const { return labels.size(); }
  bool relational() const { return ontology.has_value(); }
  const Code* row(Row row) const { return cells.data() + std::size_t{row} * columns.size(); }
  /// 0, 1, 2 and so on.
  std::vector<Row> all_rows() const;
  /// Such as "outlook = sunny, wind = 3", without the class.
  std::string row_text(Row row) const;
  /// A hash of the rows and their classes. Manifests hold it, so it must not change.
  std::uint64_t fingerprint() const;
};

/// Which columns of a table to use, and as what.
struct Schema {
  struct Use {
    /// Its position in the table.
    std::size_t column;
    std::string name;
    ColumnKind kind;
  };

  /// In the table's order.
  std::vector<Use> attributes;
  /// None where rows are only to be predicted.
  std::optional<Use> target;
  /// Features to cut from relational descriptions.
  std::vector<std::string> cut_features;
  bool keeps_unlabelled = false;
  std::vector<std::string> notes;
};

/// Adds a note for each column that has values which differ only in letter case.
void note_letter_case(Dataset& data);

/// A value of a numeric column that is no number gets an InputError.
Dataset make_dataset(Table table, const Schema& schema);

}  // namespace arguarena::induction

#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "agents/induction/data/term.hpp"
#include "core/framework/names.hpp"
#include "core/support/input.hpp"

namespace arguarena::induction {

using Row = std::uint32_t;
/// A value's number within its column.
using Code = std::uint32_t;
inline constexpr Code missing = 0;

inline constexpr std::size_t max_cells = 1'000'000'000;
inline constexpr std::size_t max_columns = 100'000;

/// The distinct texts of a column. Code 0 is "?", the missing value, and empty text is the same.
class Values {
 public:
  Values() { names_.add("?"); }

  std::size_t size() const { return names_.size(); }
  std::string_view operator[](Code code) const { return names_[code]; }
  std::optional<Code> find(std::string_view text) const {
    return text.empty() ? missing : names_.find(text);
  }
  /// Adds a text that is new.
  Code code_of(std::string_view text) {
    const auto known = find(text);
    return known ? *known : names_.add(text);
  }

 private:
  Names names_;
};

enum class ColumnKind { nominal, numeric };

struct TextColumn {
  std::string name;
  Values values;
  /// What the file itself says, as ARFF does.
  std::optional<ColumnKind> declared;
};

/// A file's rows as text, before anything is decided about classes, kinds or identifiers.
struct Table {
  std::string name;
  std::vector<TextColumn> columns;
  /// Row after row.
  std::vector<Code> cells;
  /// Where several files were joined: the row after the last of each.
  std::vector<Row> file_ends;
  /// Relational data has an ontology and a description of each row.
  std::optional<Ontology> ontology;
  std::vector<Term> descriptions;
  bool has_header = true;
  /// What the user should hear about the way it was read.
  std::vector<std::string> notes;

  std::size_t size() const { return cells.size() / columns.size(); }
  Code code(Row row, std::size_t column) const { return cells[row * columns.size() + column]; }
  std::string_view text(Row row, std::size_t column) const {
    return columns[column].values[code(row, column)];
  }

  /// Prefers the exact name, then one in another letter case.
  std::optional<std::size_t> find(std::string_view column) const;
  /// Like find, but also takes a position from 1. Anything else gets an InputError with the names.
  std::size_t at(std::string_view column) const;
};

/// Finds many columns of a table by name, as Table::find finds one.
class ColumnIndex {
 public:
  explicit ColumnIndex(const Table& table);

  std::optional<std::size_t> find(const std::string& column) const;

 private:
  std::unordered_map<std::string, std::size_t> exact_;
  std::unordered_map<std::string, std::size_t> lowered_;
};

/// Where a cell's text first stands in the input, or the start if quoting has changed it.
const char* place_of(std::string_view text, const Input& input);

/// Whether the first row of a CSV or TSV file names the columns.
enum class Header {
  /// It does, and a file where it looks like data is refused.
  expected,
  present,
  /// The columns are called c1, c2 and so on.
  absent,
  /// It does not, unless it looks like names.
  unexpected,
};

/// Reads CSV, TSV, ARFF or relational JSON. The content decides which.
Table read_table(const Input& input, Header header = Header::expected);

/// Reads files that have the same columns, in any order, as one table.
Table load_table(const std::vector<std::filesystem::path>& files, Header header = Header::expected);

}  // namespace arguarena::induction

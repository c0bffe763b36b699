#pragma once

#include <string>
#include <vector>

#include "agents/induction/data/dataset.hpp"

namespace arguarena::induction {

/// What the user says about a table's columns. Each is a name or a position from 1.
struct ColumnChoices {
  /// The last column, where empty.
  std::string target;
  /// Numbers to treat as names. "all" stands for every column.
  std::vector<std::string> nominal;
  /// Columns, or features of relational data, to leave out.
  std::vector<std::string> exclude;
  /// Columns to use although they look like identifiers.
  std::vector<std::string> keep;
  /// For rows that may leave their owner. A column such as patient_id then counts as an identifier
  /// even where its values repeat, as they do in a table of visits.
  bool wary = false;
};

/// Settles the class and each column's kind, and leaves out identifiers with a note.
Schema choose_schema(const Table& table, const ColumnChoices& choices = {});

/// Both steps at once: choose_schema, then make_dataset.
Dataset prepare(Table table, const ColumnChoices& choices = {});

}  // namespace arguarena::induction

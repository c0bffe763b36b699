#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agents/induction/data/schema.hpp"
#include "app/cli/command.hpp"
#include "app/cli/console.hpp"
#include "core/support/error.hpp"
#include "experiments/induction/keepsakes.hpp"

namespace arguarena::cli {

struct HeaderOptions {
  bool absent = false;
  bool present = false;

  void add_to(Command& command) {
    command.add("--no-header", absent, "The first row is data; columns are called c1, c2...");
    command.add("--header", present, "The first row is names, although it looks like data");
  }

  std::optional<induction::Header> given() const {
    if (absent && present) throw InputError("--header and --no-header exclude each other");
    if (!absent && !present) return std::nullopt;
    return absent ? induction::Header::absent : induction::Header::present;
  }
};

/// How `induce` and `peer` read a table.
struct TableOptions {
  HeaderOptions header_options;
  std::string target;
  std::string nominal;
  std::string exclude;
  std::string keep;

  void add_to(Command& command) {
    command.add("--class", target, "The column to predict (default: the last)").shown_as("COLUMN");
    command.add("--nominal", nominal, "Treat these columns' numbers as names, or 'all'")
        .shown_as("COLUMN,...");
    command.add("--exclude", exclude, "Leave these columns out").shown_as("COLUMN,...");
    command.add("--keep", keep, "Use these columns although they look like identifiers")
        .shown_as("COLUMN,...");
    header_options.add_to(command);
  }

  induction::Header header() const {
    return header_options.given().value_or(induction::Header::expected);
  }

  induction::ColumnChoices choices() const {
    return {target, split(nominal, ','), split(exclude, ','), split(keep, ',')};
  }
};

inline void add_keepsakes(Command& command, induction::Keepsakes& files) {
  command.add("--save", files.model, "Save the model, for predict").shown_as("MODEL");
  command.add("--rules", files.rules, "Save its rules as text").shown_as("FILE");
  command.add("--transcript", files.transcript, "Save its debate as text, which holds rows")
      .shown_as("FILE");
  command.add("--framework", files.framework, "Save its debate as a framework; .json holds rows")
      .shown_as("FILE");
}

inline void note_all(const std::vector<std::string>& notes) {
  for (const std::string& line : notes) note(line);
}

}  // namespace arguarena::cli

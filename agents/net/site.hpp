#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agents/induction/data/schema.hpp"
#include "agents/induction/methods/conduct.hpp"
#include "core/support/random.hpp"

namespace arguarena::net {

/// One owner's table, and what the owner allows to leave it.
struct Site {
  induction::Table table;
  induction::ColumnChoices columns;
  /// The percentage of its rows that may be sent as counter-examples.
  double max_disclosure = 0;
  /// No rule, and no name of a value, is sent that rests on fewer rows.
  std::uint32_t min_support = 3;
  /// The percentage of rows that stay out of the debate, to score the result. Where the table was
  /// joined from two files, the rows of the second do.
  double holdout = 0;
  std::uint64_t seed = default_seed;
  /// The listener chooses these. Any other site that sets them accepts no others.
  std::optional<Spec> learner;
  std::optional<Spec> method;
};

/// The columns that the site offers. The class is its own choice, unless another is named.
induction::Schema offered_schema(const Site& site, const std::optional<std::string>& target = {});

struct SiteRows {
  /// In random order, so that the order of counter-examples says nothing about the file's.
  std::vector<induction::Row> arguing;
  std::vector<induction::Row> held_out;
};

SiteRows divide_rows(const Site& site, const induction::Dataset& data);

/// The cap as a number of rows, rounded down.
std::size_t most_rows(const Site& site, std::size_t rows);

/// The names that the rows have in one nominal column, in alphabetical order.
struct Vocabulary {
  std::string column;
  /// Those that enough rows have, so that they may be sent.
  std::vector<std::string> common;
  std::vector<std::string> rare;
};

/// For each nominal column, and last for the class. A column with very many names is left out, for
/// they would tell much about its rows and little about spelling.
std::vector<Vocabulary> vocabularies(const induction::Dataset& data,
                                     std::span<const induction::Row> rows,
                                     std::uint32_t min_support);

/// What would leave a site, found with no peer and no network.
struct Forecast {
  std::vector<std::string> notes;
  std::string target;
  std::vector<std::string> leaving;
  std::vector<std::string> staying;
  std::string learner;
  std::string method;
  std::size_t rows = 0;
  /// Estimates, with no cap, from debates among parts of the site's own rows.
  double percent_as_listener = 0;
  double percent_as_connector = 0;
  bool connector_sends_rules = true;
};

Forecast forecast(const Site& site, std::size_t agents, const Control& control = {});

}  // namespace arguarena::net

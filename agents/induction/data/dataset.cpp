#include "agents/induction/data/dataset.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include <fmt/core.h>

#include "agents/induction/data/numbers.hpp"
#include "core/support/error.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace arguarena::induction {
namespace {

/// `words` marks the codes that are no numbers. They may stand in rows that are left out.
void refuse_words(const Table& table, std::size_t column, const std::vector<bool>& words,
                  std::span<const Row> rows) {
  const auto row =
      std::ranges::find_if(rows, [&](Row each) { return words[table.code(each, column)]; });
  if (row == rows.end()) return;
  throw InputError(
      table.name, 0,
      fmt::format("column {} must hold numbers, but data row {} has {}",
                  quote(table.columns[column].name), *row + 1, quote(table.text(*row, column))));
}

/// Makes a column, and gives its code for each of the table's.
std::pair<Column, std::vector<Code>> convert(Table& table, const Schema::Use& use,
                                             std::span<const Row> rows) {
  Values& values = table.columns[use.column].values;
  std::vector<Code> codes(values.size());
  if (use.kind == ColumnKind::nominal) {
    std::iota(codes.begin(), codes.end(), missing);
    return {Column(use.name, std::move(values)), std::move(codes)};
  }
  std::vector<std::pair<double, Code>> sorted;
  std::vector<bool> words;
  for (Code code = 1; code < values.size(); ++code) {
    if (const auto number = shown_number(values[code])) {
      sorted.emplace_back(*number, code);
    } else if (!is_absent_number(values[code])) {
      words.resize(values.size());
      words[code] = true;
    }
  }
  if (!words.empty()) refuse_words(table, use.column, words, rows);
  std::ranges::sort(sorted);
  std::vector<double> numbers;
  for (const auto& [number, code] : sorted) {
    if (numbers.empty() || numbers.back() != number) numbers.push_back(number);
    codes[code] = numbers.size();
  }
  return {Column(use.name, numbers), std::move(codes)};
}

void take_descriptions(Table& table, const Schema& schema, Dataset& data) {
  data.ontology = std::move(table.ontology);
  for (const Row origin : data.origins) {
    data.descriptions.push_back(std::move(table.descriptions[origin]));
  }
  for (const std::string& name : schema.cut_features) {
    const Feature feature = data.ontology->feature(name);
    std::size_t cut = 0;
    for (Term& description : data.descriptions) {
      for (Term::Node& node : description.nodes) {
        cut += std::erase_if(node.edges, [&](Term::Edge edge) { return edge.feature == feature; });
      }
      description.tidy();
    }
    if (cut == 0) throw InputError(data.name, 0, "no example has the feature " + quote(name));
  }
}

void take_labels(Table& table, const Schema& schema, Dataset& data) {
  for (Row row = 0; row < table.size(); ++row) {
    const ClassCode label = schema.target ? table.code(row, schema.target->column) : missing;
    if (label == missing && !schema.keeps_unlabelled) continue;
    data.labels.push_back(label);
    data.origins.push_back(row);
  }
  if (schema.target) data.classes = convert(table, *schema.target, {}).first;
  if (data.size() < table.size()) {
    data.notes.push_back(fmt::format("{}: left out {} without a class.", table.name,
                                     counted(table.size() - data.size(), "row")));
  }
  for (const Row end : table.file_ends) {
    data.file_ends.push_back(std::ranges::lower_bound(data.origins, end) - data.origins.begin());
  }
}

}  // namespace

Column::Column(std::string name, const std::vector<double>& numbers)
    : name_(std::move(name)),
      numbers_{std::numeric_limits<double>::quiet_NaN()},
      ascending_(numbers.size()) {
  numbers_.insert(numbers_.end(), numbers.begin(), numbers.end());
  std::iota(ascending_.begin(), ascending_.end(), Code{1});
}

std::string Column::text(Code code) const {
  return numeric() && code != missing ? fmt::format("{}", numbers_[code])
                                      : std::string(values_[code]);
}

Code Column::code_of(double number) {
  const auto place =
      std::ranges::lower_bound(ascending_, number, {}, [&](Code code) { return numbers_[code]; });
  if (place != ascending_.end() && numbers_[*place] == number) return *place;
  numbers_.push_back(number);
  return *ascending_.insert(place, numbers_.size() - 1);
}

std::vector<Row> Dataset::all_rows() const {
  std::vector<Row> rows(size());
  std::iota(rows.begin(), rows.end(), Row{0});
  return rows;
}

std::string Dataset::row_text(Row row) const {
  if (relational()) return term_text(descriptions[row], *ontology);
  std::vector<std::string> parts;
  parts.reserve(columns.size());
  for (const Column& column : columns) {
    parts.push_back(column.name() + " = " + column.text(this->row(row)[parts.size()]));
  }
  return join(parts);
}

std::uint64_t Dataset::fingerprint() const {
  std::uint64_t hash = ontology ? ontology->fingerprint() : 0;
  for (const Column& column : columns) hash = mix_text(hash, column.name());
  std::vector<std::vector<std::uint64_t>> hashes;
  for (const Column& column : columns) {
    auto& own = hashes.emplace_back(column.size());
    for (Code code = 0; code < own.size(); ++code) own[code] = mix_text(0, column.text(code));
  }
  for (Row index = 0; index < size(); ++index) {
    hash = mix_text(hash, classes.text(labels[index]));
    if (relational()) hash = mix_text(hash, row_text(index));
    const Code* cell = row(index);
    for (const auto& own : hashes) hash = mix(hash, own[*cell++]);
  }
  return hash;
}

void note_letter_case(Dataset& data) {
  constexpr std::size_t most_compared = 1000;
  const auto compare = [&](const Column& column) {
    if (column.numeric() || column.size() > most_compared) return;
    std::unordered_map<std::string, Code> seen;
    for (Code code = 1; code < column.size(); ++code) {
      const auto [first, is_new] = seen.emplace(lower_case(column.text(code)), code);
      if (is_new) continue;
      data.notes.push_back(fmt::format("{}: {} and {} count as different values of column {}.",
                                       data.name, quote(column.text(first->second)),
                                       quote(column.text(code)), quote(column.name())));
      return;
    }
  };
  std::ranges::for_each(data.columns, compare);
  compare(data.classes);
}

Dataset make_dataset(Table table, const Schema& schema) {
  Dataset data{.name = table.name, .has_header = table.has_header, .notes = table.notes};
  data.notes.insert(data.notes.end(), schema.notes.begin(), schema.notes.end());
  take_labels(table, schema, data);
  if (table.ontology) take_descriptions(table, schema, data);

  std::vector<std::vector<Code>> codes;
  for (const Schema::Use& use : schema.attributes) {
    auto [column, recoding] = convert(table, use, data.origins);
    data.columns.push_back(std::move(column));
    codes.push_back(std::move(recoding));
  }
  // The cells move up within their own memory, which halves the peak.
  std::size_t kept = 0;
  for (const Row origin : data.origins) {
    for (std::size_t index = 0; index < codes.size(); ++index) {
      table.cells[kept++] = codes[index][table.code(origin, schema.attributes[index].column)];
    }
  }
  table.cells.resize(kept);
  data.cells = std::move(table.cells);
  return data;
}

}  // namespace arguarena::induction

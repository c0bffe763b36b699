#include "agents/induction/data/arff.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/induction/data/records.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

// The views' data() give positions for messages, and are never read as C strings.
// NOLINTBEGIN(bugprone-suspicious-stringview-data-usage)
namespace arguarena::induction {
namespace {

constexpr auto arff = RecordReader::Quoting::arff;

/// Takes the next line that is neither blank nor a comment off the text. Empty at the end.
std::string_view take_line(std::string_view& text) {
  while (!text.empty()) {
    const auto* end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line = trim({text.begin(), end});
    text = {end == text.end() ? end : end + 1, text.end()};
    if (!line.empty() && line.front() != '%') return line;
  }
  return {};
}

bool starts_with_word(std::string_view text, std::string_view word) {
  return equal_ignoring_case(text.substr(0, word.size()), word);
}

/// The first of the letters that stands outside quotation marks, or the end.
const char* find_unquoted(std::string_view text, std::string_view letters) {
  char open = 0;
  char previous = ' ';
  for (const char* place = text.begin(); place != text.end(); previous = *place++) {
    if (open != 0) {
      if (*place == '\\' && place + 1 != text.end()) {
        ++place;
      } else if (*place == open) {
        open = 0;
      }
    } else if (letters.find(*place) != std::string_view::npos) {
      return place;
    } else if (*place == '"' || *place == '\'') {
      // An apostrophe within a word opens nothing.
      if (is_space(previous) || previous == ',' || previous == '{') open = *place;
    }
  }
  return text.end();
}

class ArffReader {
 public:
  explicit ArffReader(const Input& input)
      : input_(input), rest_(input.text()), table_{.name = input.name()} {}

  Table read() && {
    read_header();
    make_room();
    for (auto line = take_line(rest_); !line.empty(); line = take_line(rest_)) {
      if (line.front() == '{') {
        read_sparse_row(line);
      } else {
        read_dense_row(line);
      }
    }
    return std::move(table_);
  }

 private:
  void read_header() {
    for (auto line = take_line(rest_); !line.empty(); line = take_line(rest_)) {
      if (starts_with_word(line, "@data")) {
        if (table_.columns.empty()) input_.fail(line.data(), "no @attribute comes before @data");
        return;
      }
      if (starts_with_word(line, "@attribute")) {
        read_attribute(trim(line.substr(std::string_view("@attribute").size())));
      } else if (!starts_with_word(line, "@relation")) {
        input_.fail(line.data(), "expected @relation, @attribute or @data, not " + quote(line));
      }
    }
    throw InputError(input_.name(), 0, "there is no @data line");
  }

  /// A short sparse file can stand for a vast table, so its rows are counted first.
  void make_room() {
    const std::size_t width = table_.columns.size();
    if (rest_.size() <= max_cells / width) return;
    std::size_t cells = 0;
    std::string_view rows = rest_;
    for (auto line = take_line(rows); !line.empty(); line = take_line(rows)) {
      cells += width;
      if (cells <= max_cells) continue;
      input_.fail(line.data(), fmt::format("more than the limit of {} cells", max_cells));
    }
    table_.cells.reserve(cells);
  }

  void read_attribute(std::string_view text) {
    const char* name_end = find_unquoted(text, " \t{");
    const std::string name(RecordReader(input_, {text.begin(), name_end}, ',', arff).read_cell());
    if (name.empty()) input_.fail(text.data(), "an attribute needs a name");
    if (names_.find(name)) input_.fail(text.data(), "two attributes are called " + quote(name));
    if (names_.add(name) == max_columns) {
      input_.fail(text.data(), fmt::format("more than the limit of {} columns", max_columns));
    }
    const std::string_view type = trim({name_end, text.end()});
    const auto is = [&](std::string_view word) { return starts_with_word(type, word); };
    const bool numeric = is("numeric") || is("real") || is("integer");
    table_.columns.push_back({name, {}, numeric ? ColumnKind::numeric : ColumnKind::nominal});
    allowed_.emplace_back();
    if (is("{")) {
      allowed_.back() = read_list(type.data());
    } else if (!numeric && !is("string") && !is("date")) {
      input_.fail(text.data(),
                  unknown_name("attribute type", type,
                               {"numeric", "integer", "real", "string", "date", "{a,b}"}));
    }
  }

  /// A list may go on over several lines.
  Values read_list(const char* opening) {
    const char* closing = find_unquoted({opening + 1, input_.text().end()}, "{}");
    if (closing == input_.text().end() || *closing != '}') {
      input_.fail(opening, "the list of values is not closed");
    }
    if (closing >= rest_.data()) rest_ = {closing + 1, rest_.end()};
    Values values;
    for (RecordReader list(input_, {opening + 1, closing}, ',', arff);
         list.next(max_input_bytes);) {
      for (const std::string_view value : list.cells()) values.code_of(value);
    }
    return values;
  }

  void read_dense_row(std::string_view line) {
    const std::size_t width = table_.columns.size();
    const bool commas = width == 1 || find_unquoted(line, ",") != line.end();
    RecordReader row(input_, line, commas ? ',' : ' ', arff);
    if (!row.next(2 * max_columns)) return;
    if (row.cells().size() > 2 * max_columns) {
      row.fail(fmt::format("more than the limit of {} columns", max_columns));
    }
    std::size_t count = row.cells().size();
    while (count > width && row.cells()[count - 1].empty()) --count;
    if (count == width + 1 && row.cells()[width].starts_with('{')) {
      check_weight(row.cells()[--count], line);
    }
    if (count != width) {
      row.fail(fmt::format("this row has {}, but the header declares {}", counted(count, "value"),
                           counted(width, "attribute")));
    }
    for (std::size_t column = 0; column < width; ++column) {
      table_.cells.push_back(code_of(column, row.cells()[column], line));
    }
  }

  void read_sparse_row(std::string_view line) {
    const char* closing = find_unquoted(line, "}");
    if (closing == line.end()) input_.fail(line.data(), "the sparse row is not closed");
    const std::string_view after(closing + 1, line.end());
    const char* weight = find_unquoted(after, "{%");
    if (weight != after.end() && *weight == '{') check_weight({weight, after.end()}, line);

    constexpr Code omitted = ~Code{0};
    std::vector<Code> row(table_.columns.size(), omitted);
    for (std::string_view entries(line.begin() + 1, closing); !trim(entries).empty();) {
      const char* comma = find_unquoted(entries, ",");
      RecordReader entry(input_, trim({entries.begin(), comma}), ' ', arff);
      entries = {comma == entries.end() ? comma : comma + 1, entries.end()};
      if (!entry.next(2)) continue;
      const auto column = parse_whole(entry.cells()[0]);
      if (entry.cells().size() != 2 || !column || *column >= row.size()) {
        entry.fail(fmt::format("each entry of a sparse row is an index from 0 to {} and a value",
                               row.size() - 1));
      }
      if (row[*column] != omitted) entry.fail(fmt::format("index {} is given twice", *column));
      row[*column] = code_of(*column, entry.cells()[1], line);
    }
    for (std::size_t column = 0; column < row.size(); ++column) {
      table_.cells.push_back(row[column] == omitted ? zero_of(column) : row[column]);
    }
  }

  /// What a sparse row leaves out is 0, or the first declared value.
  Code zero_of(std::size_t column) {
    const auto& allowed = allowed_[column];
    return table_.columns[column].values.code_of(allowed && allowed->size() > 1 ? (*allowed)[1]
                                                                                : "0");
  }

  void check_weight(std::string_view text, std::string_view line) const {
    if (parse_number(trim(text.substr(1, text.find('}') - 1))) != 1.0) {
      input_.fail(line.data(), "rows with weights are not supported; repeat the row instead");
    }
  }

  Code code_of(std::size_t index, std::string_view text, std::string_view line) {
    TextColumn& column = table_.columns[index];
    if (const auto known = column.values.find(text)) return *known;
    const bool numeric = column.declared == ColumnKind::numeric;
    if (numeric ? !parse_number(text) : allowed_[index] && !allowed_[index]->find(text)) {
      input_.fail(line.data(), fmt::format("{} is not {} attribute {}", quote(text),
                                           numeric ? "a number, as declared for" : "a value of",
                                           quote(column.name)));
    }
    return column.values.code_of(text);
  }

  const Input& input_;
  std::string_view rest_;
  Table table_;
  Names names_;
  /// For each column, the values that its declaration lists.
  std::vector<std::optional<Values>> allowed_;
};

}  // namespace

bool looks_like_arff(std::string_view text) {
  const std::string_view line = take_line(text);
  return starts_with_word(line, "@relation") || starts_with_word(line, "@attribute");
}

Table read_arff(const Input& input) {
  return ArffReader(input).read();
}

}  // namespace arguarena::induction
// NOLINTEND(bugprone-suspicious-stringview-data-usage)

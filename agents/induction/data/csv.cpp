#include "agents/induction/data/csv.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include <fmt/core.h>

#include "agents/induction/data/decimal_marks.hpp"
#include "agents/induction/data/numbers.hpp"
#include "agents/induction/data/records.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::induction {
namespace {

using Cells = std::span<const std::string_view>;

/// A separator, and the number of cells that most of the first records have under it.
struct Layout {
  char separator = ',';
  std::size_t width = 1;
  std::size_t records = 0;
};

Layout layout_under(char separator, const Input& input) {
  constexpr int records_sampled = 60;
  Layout layout{separator};
  std::map<std::size_t, std::size_t> widths;
  RecordReader reader(input, input.text(), separator, RecordReader::Quoting::csv);
  try {
    for (int count = 0; count < records_sampled && reader.next(max_columns); ++count) {
      const std::size_t width = reader.cells().size();
      if (width > 1 && ++widths[width] > layout.records) layout = {separator, width, widths[width]};
    }
  } catch (const InputError&) {
    // Quotation marks need not pair up under a wrong separator. The right one reports it later.
    return layout;
  }
  return layout;
}

Layout detect_layout(const Input& input) {
  Layout best;
  // The comma comes last and so loses a tie: it also occurs within numbers and text.
  for (const char separator : {'\t', ';', '|', ','}) {
    const Layout layout = layout_under(separator, input);
    if (layout.records > best.records) best = layout;
  }
  return best;
}

std::size_t count_filled(Cells cells) {
  return cells.size() - std::ranges::count_if(cells, &std::string_view::empty);
}

bool is_number(std::string_view text) {
  return plain_number(text, '.') || plain_number(text, ',');
}

/// Markdown and database shells draw a line under the header.
bool is_underline(Cells cells) {
  return std::ranges::all_of(cells, [](std::string_view cell) {
    return cell.size() != 1 && cell.find_first_not_of("-:") == std::string_view::npos;
  });
}

class CsvReader {
 public:
  CsvReader(const Input& input, Header header)
      : input_(input),
        header_(header),
        layout_(detect_layout(input)),
        records_(input, input.text(), layout_.separator, RecordReader::Quoting::csv),
        table_{.name = input.name()} {}

  Table read() && {
    if (!skip_title()) throw InputError(input_.name(), 0, "there are no rows of data");
    const char* first_row = records_.start();
    table_.columns.resize(layout_.width);
    digit_codes_.resize(layout_.width);
    const std::size_t lines = 1 + std::ranges::count(input_.text(), '\n');
    table_.cells.reserve(std::min(lines * layout_.width, input_.text().size()));
    if (header_ == Header::absent) {
      add_row();
    } else {
      take_names();
    }
    std::size_t repeats = 0;
    for (bool first = true; next_record(); first = false) {
      if (repeats_header()) {
        ++repeats;
      } else if (!first || header_ == Header::absent || !is_underline(records_.cells())) {
        add_row();
      }
    }
    if (repeats > 0) {
      table_.notes.push_back(
          fmt::format("{}: skipped {} of the header.", input_.name(), counted(repeats, "repeat")));
    }
    if (header_ != Header::absent && header_ != Header::present && names_look_like_data()) {
      if (header_ == Header::unexpected) return CsvReader(input_, Header::absent).read();
      if (doubtful_title_) fail_ragged(doubtful_title_->first, doubtful_title_->second);
      input_.fail(first_row,
                  "the first row looks like data, not column names; pass --no-header if the file "
                  "has no header, or --header if these are the names");
    }
    table_.has_header = header_ != Header::absent;
    drop_empty_columns();
    complete_names(first_row);
    standardise_numbers(table_, layout_.separator, input_);
    return std::move(table_);
  }

 private:
  bool next_record() {
    if (!records_.next(max_columns)) return false;
    if (records_.cells().size() > max_columns) {
      records_.fail(fmt::format("more than the limit of {} columns", max_columns));
    }
    return true;
  }

  /// Files that were joined with cat repeat it. Where the header is in doubt, a repeat is data.
  bool repeats_header() const {
    if (header_ != Header::expected || doubtful_title_ || layout_.width == 1) return false;
    const Cells cells = records_.cells();
    return cells[0] == table_.columns[0].name && fits(cells) &&
           std::ranges::equal(cells.first(layout_.width), table_.columns, {}, {},
                              &TextColumn::name);
  }

  /// Moves to the first record that fills a row.
  bool skip_title() {
    for (std::size_t skipped = 0; next_record(); ++skipped) {
      const Cells cells = records_.cells();
      const std::size_t filled = count_filled(cells);
      const bool fills = fits(cells) && (filled > 1 || layout_.width == 1 || cells[0].empty());
      if (fills && (header_ == Header::absent || !next_is_twice_as_full(filled))) {
        if (skipped > 0) {
          table_.notes.push_back(fmt::format("{}: skipped {} above the table.", input_.name(),
                                             counted(skipped, "line")));
        }
        return true;
      }
      if (filled > 1 && !fits(cells)) {
        if (header_ == Header::absent) fail_ragged(records_.start(), cells.size());
        doubtful_title_.emplace(records_.start(), cells.size());
      }
    }
    return false;
  }

  /// A spreadsheet pads a title of a few cells to the width of the table.
  bool next_is_twice_as_full(std::size_t filled) const {
    RecordReader ahead = records_;
    return ahead.next(max_columns) &&
           count_filled(ahead.cells()) >= 2 * filled + (filled == 1 ? 1 : 0);
  }

  bool fits(Cells cells) const {
    return cells.size() >= layout_.width && count_filled(cells.subspan(layout_.width)) == 0;
  }

  [[noreturn]] void fail_ragged(const char* position, std::size_t cells) const {
    input_.fail(position, fmt::format("this row has {}, but the table has {}",
                                      counted(cells, "cell"), counted(layout_.width, "column")));
  }

  void take_names() {
    for (std::size_t column = 0; column < layout_.width; ++column) {
      table_.columns[column].name = records_.cells()[column];
    }
  }

  void add_row() {
    const Cells cells = records_.cells();
    if (!fits(cells)) fail_ragged(records_.start(), cells.size());
    const std::size_t start = table_.cells.size();
    if (start + layout_.width > max_cells) {
      records_.fail(fmt::format("more than the limit of {} cells", max_cells));
    }
    table_.cells.resize(start + layout_.width);
    for (std::size_t column = 0; column < layout_.width; ++column) {
      table_.cells[start + column] = code_of(column, cells[column]);
    }
  }

  Code code_of(std::size_t column, std::string_view text) {
    Values& values = table_.columns[column].values;
    if (text.size() != 1 || !is_digit(text[0])) return values.code_of(text);
    Code& code = digit_codes_[column][text[0] - '0'];
    if (code == missing) code = values.code_of(text);
    return code;
  }

  /// A name is seldom also a value of its column, and a column of numbers has a word for a name.
  bool names_look_like_data() const {
    std::size_t like_data = 0;
    std::size_t named = 0;
    for (const TextColumn& column : table_.columns) {
      if (column.name.empty()) continue;
      ++named;
      bool numeric = column.values.size() > 1;
      for (Code code = 1; numeric && code < column.values.size(); ++code) {
        numeric = is_number(column.values[code]);
      }
      const bool recurs = column.values.find(column.name).has_value();
      const bool number = is_number(column.name) || is_absent_number(column.name);
      if (numeric && !number && !recurs) return false;
      like_data += recurs || (numeric && number) ? 1 : 0;
    }
    return 2 * like_data >= named && like_data > 0;
  }

  /// Drops those with neither a name nor a value, as a separator at the end of each line makes.
  void drop_empty_columns() {
    const auto is_empty = [](const TextColumn& column) {
      return column.name.empty() && column.values.size() == 1;
    };
    if (std::ranges::none_of(table_.columns, is_empty) ||
        std::ranges::all_of(table_.columns, is_empty)) {
      return;
    }
    std::size_t kept = 0;
    for (std::size_t cell = 0; cell < table_.cells.size(); ++cell) {
      if (!is_empty(table_.columns[cell % layout_.width]))
        table_.cells[kept++] = table_.cells[cell];
    }
    table_.cells.resize(kept);
    std::erase_if(table_.columns, is_empty);
  }

  void complete_names(const char* header) {
    Names seen;
    for (TextColumn& column : table_.columns) {
      if (column.name.empty()) column.name = fmt::format("c{}", seen.size() + 1);
      if (seen.find(column.name))
        input_.fail(header, "two columns are called " + quote(column.name));
      seen.add(column.name);
    }
  }

  const Input& input_;
  Header header_;
  Layout layout_;
  RecordReader records_;
  Table table_;
  /// Tables of single digits are common, and this spares them the hashing.
  std::vector<std::array<Code, 10>> digit_codes_;
  /// A skipped line of several cells, with their number. It may be a header of the wrong width.
  std::optional<std::pair<const char*, std::size_t>> doubtful_title_;
};

}  // namespace

Table read_csv(const Input& input, Header header) {
  return CsvReader(input, header).read();
}

}  // namespace arguarena::induction

#include "experiments/folder/report_page.hpp"

#include <fstream>
#include <ranges>
#include <sstream>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <fmt/core.h>

#include "core/support/output.hpp"
#include "core/support/text.hpp"
#include "experiments/folder/stored_results.hpp"
#include "experiments/results/crowding.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --ink: #1d2330; --faint: #5b6474; --rule: #d9dde4;
        --paper: #fff; --tint: #f5f6f9; }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #e4e7ee; --faint: #9ba4b5; --rule: #394050; --paper: #171a21; --tint: #20242e; }
}
body { max-width: 70rem; margin: 2.5rem auto; padding: 0 1.25rem; color: var(--ink);
       background: var(--paper); font: 16px/1.5 Inter, system-ui, sans-serif; }
h1 { margin: 0; font-size: 1.75rem; line-height: 1.25; overflow-wrap: anywhere; }
h2 { margin: 2.5rem 0 0; font-size: 1.15rem; break-after: avoid; }
p { max-width: 52rem; margin: .35rem 0 1rem; color: var(--faint); }
img { display: block; max-width: min(100%, 60rem); margin-top: 1.5rem; border-radius: 6px; }
.notes { padding: .6rem 1rem .6rem 2rem; border-left: 4px solid #e69f00; background: var(--tint); }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-size: .875rem; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .8rem; text-align: left; white-space: nowrap; }
th { border-bottom: 2px solid var(--rule); font-weight: 600; }
tbody tr:nth-child(even) { background: var(--tint); }
.number { text-align: right; }
pre { padding: 1rem; border-radius: 6px; background: var(--tint); font-size: .8rem;
      white-space: pre-wrap; overflow-wrap: anywhere; max-height: 40rem; overflow-y: auto; }
@media print { body { margin: 0; font-size: 11px; } pre { max-height: none; }
               th, td { padding: .1rem .4rem; font-size: 9px; white-space: normal; } }
</style>
)";

std::string escaped(std::string_view text) {
  std::string html;
  for (const char letter : text) {
    if (std::string_view("&<>\"'").find(letter) == std::string_view::npos) {
      html += letter;
    } else {
      html += fmt::format("&#{};", static_cast<int>(letter));
    }
  }
  return html;
}

std::string element(std::string_view tag, std::string_view text) {
  return fmt::format("<{0}>{1}</{0}>\n", tag, escaped(text));
}

std::string table_html(const ResultTable& table) {
  const std::vector<bool> numeric = numeric_columns(table);
  const auto row_html = [&](const std::vector<std::string>& row, std::string_view tag) {
    std::string html = "<tr>";
    for (std::size_t column = 0; column < row.size(); ++column) {
      html += fmt::format("<{0}{1}>{2}</{0}>", tag, numeric[column] ? " class=\"number\"" : "",
                          escaped(row[column]));
    }
    return html + "</tr>\n";
  };
  std::string html = "<div class=\"scroll\"><table>\n<thead>" + row_html(table.front(), "th");
  html += "</thead><tbody>\n";
  for (const auto& row : table | std::views::drop(1)) html += row_html(row, "td");
  return html + "</tbody></table></div>\n";
}

std::string section_html(const Section& section) {
  if (section.table.size() < 2) return {};
  const auto [title, explanation, table] = shortened(section);
  return element("h2", title) + element("p", explanation) + table_html(table);
}

std::string base64_of(const fs::path& file) {
  std::ostringstream content;
  content << std::ifstream(file, std::ios::binary).rdbuf();
  const std::string bytes = std::move(content).str();
  namespace iterators = boost::archive::iterators;
  using Digits = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  return std::string(Digits(bytes.data()), Digits(bytes.data() + bytes.size()))
      .append((3 - bytes.size() % 3) % 3, '=');
}

std::string picture_html(const fs::path& folder, const Figure& figure) {
  const fs::path picture = folder / picture_file(figure);
  if (!exists(picture)) {
    return element("p",
                   "There is no plot, because this was made without arguarena-gui. Where that is "
                   "installed, 'arguarena report' on the result folder adds it.");
  }

  return fmt::format("<img alt=\"{}\" src=\"data:image/png;base64,{}\">\n", escaped(figure.caption),
                     base64_of(picture));
}

}  // namespace

void write_report(const fs::path& folder) {
  const StoredResults results = load_results(folder);
  const Input config_text = Input::from_text(results.config, (folder / "manifest.json").string());
  const std::string name = Config(config_text, folder).name();
  write_file(folder / "report.html", [&](std::ostream& page) {
    page << head << element("title", name) << "</head>\n<body>\n" << element("h1", name);
    page << element("p", counted(results.runs, "run") + " by arguarena " + results.release);
    if (!results.notes.empty()) {
      page << "<ul class=\"notes\">\n";
      for (const std::string& note : results.notes) page << element("li", note);
      page << "</ul>\n";
    }
    page << picture_html(folder, results.figure);
    for (const Section& section : results.sections) page << section_html(section);
    page << element("h2", "Config")
         << "<p>With every default filled in. To repeat the experiment: <code>arguarena run "
            "manifest.json --out again</code></p>\n"
         << element("pre", results.config)
         << section_html({"Inputs", "A repeat is refused where the content of one has changed.",
                          results.inputs})
         << "</body>\n</html>\n";
  });
}

}  // namespace arguarena

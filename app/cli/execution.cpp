#include "app/cli/execution.hpp"

#include <nlohmann/json.hpp>

#include "app/cli/console.hpp"
#include "app/cli/pictures.hpp"
#include "experiments/folder/report_page.hpp"
#include "experiments/folder/stored_results.hpp"

namespace arguarena::cli {
namespace {

namespace fs = std::filesystem;

/// A list of objects, with numbers as numbers.
Json as_json(const CsvFile& file) {
  Json rows = Json::array();
  file.each_row([&](const CsvFile::Cells& cells) {
    Json& row = rows.emplace_back();
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const std::string& text = cells[column];
      Json& value = row[file.header[column]];
      if (!text.empty())
        value = parse_number(text) && Json::accept(text) ? Json::parse(text) : Json(text);
    }
  });
  return rows;
}

/// Adds to any failure but bad input what became of the runs.
template <class Work>
auto resumable(Work work, const std::function<std::string()>& kept) {
  try {
    return work();
  } catch (const InputError&) {
    throw;
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(
        fmt::format("{}\n{}, and the same command goes on from there.", error.what(), kept()));
  }
}

}  // namespace

void Execution::add_to(Command& command) {
  command.add("-o,--out", folder, "The folder for the results").shown_as("DIR");
  command.add("-j,--jobs", jobs, "Threads, or 0 for one on each core").range(0, 4096);
}

void Execution::run_in(ResultFolder& results, std::size_t run_count) const {
  const std::size_t to_do = results.runs_to_do();
  const auto kept = [&] {
    return fmt::format("{} holds {} of the {}", folder, run_count - results.runs_to_do(),
                       counted(run_count, "run"));
  };
  if (to_do < run_count) note(kept() + " already.");
  resumable([&] { results.run(jobs, LongWork(counted(to_do, "run")).control()); }, kept);
}

Results finish(ResultFolder& results, const fs::path& folder) {
  results.check_complete();
  const auto work = [&] {
    Results made = results.finish(LongWork("Tables").control());
    for (const std::string& line : made.notes) note(line);
    present(made.figure, folder);
    return made;
  };
  return resumable(work, [&] { return folder.string() + " holds all the runs"; });
}

void present(const Figure& figure, const fs::path& folder) {
  if (!draw_figure(figure, folder / picture_file(figure))) {
    note(fmt::format(
        "{} was not drawn: pictures need arguarena-gui, which is not beside this program. Where it "
        "is, 'arguarena report' adds them.",
        picture_file(figure)));
  }
  write_report(folder);
}

void print_results(const Results& results, std::size_t runs, const std::string& folder, bool json) {
  if (json) {
    Json document{{"folder", folder}, {"runs", runs}};
    if (!results.files.empty()) document["summary"] = as_json(results.files.front());
    return print(json_text(document));
  }
  print(format_table(results.sections.front().table));
  note("The results are in " + folder + ": see report.html");
}

}  // namespace arguarena::cli

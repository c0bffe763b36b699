#pragma once

#include "app/cli/command.hpp"
#include "experiments/folder/result_folder.hpp"

namespace arguarena::cli {

/// How the commands that run experiments do so.
struct Execution {
  std::string folder;
  unsigned jobs = 0;

  void add_to(Command& command);
  /// Does the runs that the folder lacks. A failure says how to go on.
  void run_in(ResultFolder& results, std::size_t run_count) const;
};

/// Writes all the files of a folder whose runs are finished, and shows the runs' notes.
Results finish(ResultFolder& results, const std::filesystem::path& folder);
/// Draws a finished folder's picture and writes its report.
void present(const Figure& figure, const std::filesystem::path& folder);

/// The overview, or as JSON the rows of summary.csv.
void print_results(const Results& results, std::size_t runs, const std::string& folder, bool json);

}  // namespace arguarena::cli

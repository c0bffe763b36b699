#include "app/cli/outputs.hpp"

#include <algorithm>
#include <set>

#include "app/cli/pictures.hpp"
#include "core/support/error.hpp"
#include "core/support/input.hpp"
#include "core/support/output.hpp"
#include "core/support/text.hpp"

namespace arguarena::cli {

void check_outputs(const std::vector<std::string>& outputs,
                   const std::vector<std::string>& inputs) {
  namespace fs = std::filesystem;
  std::error_code ignored;  // A path that cannot be resolved cannot be read or written either.
  std::set<fs::path> taken;
  const auto take = [&](const std::string& file) {
    return taken.insert(fs::weakly_canonical(fs::absolute(file), ignored)).second;
  };
  for (const std::string& file : inputs) {
    if (!file.empty()) take(file);
  }
  for (const std::string& file : outputs) {
    if (file.empty()) continue;
    if (!fs::is_other(file, ignored) && !take(file)) {
      throw InputError(file, 0, "this file is already an input or an output of the command");
    }
    check_writable(file);
  }
}

void check_curve_ending(const std::string& file) {
  const std::vector<std::string> endings{".csv", ".png", ".svg", ".pdf", ".tex"};
  // Only a table can be compressed.
  const std::string ending = format_ending(file) == ".csv"
                                 ? ".csv"
                                 : lower_case(std::filesystem::path(file).extension().string());
  if (std::ranges::find(endings, ending) == endings.end()) {
    throw InputError(file, 0, unknown_name("ending", ending, endings));
  }
}

void draw_curve(const Figure& figure, const std::string& file) {
  if (format_ending(file) == ".csv") return save_csv(figure_table(figure), file);
  if (draw_figure(figure, file)) return;
  throw std::runtime_error(
      "pictures need arguarena-gui beside this program; a .csv curve does not");
}

}  // namespace arguarena::cli

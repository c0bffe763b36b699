#include "app/cli/pictures.hpp"

#include <sstream>

#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/installation.hpp"
#include "app/cli/subprocess.hpp"
#include "core/formats/framework_file.hpp"
#include "core/formats/json.hpp"
#include "core/semantics/solver.hpp"
#include "core/support/error.hpp"
#include "core/support/json_writer.hpp"
#include "core/support/output.hpp"

namespace arguarena::cli {
namespace {

/// The requests are described in app/gui/export/offscreen.hpp.
bool run_painter(const std::vector<std::string>& request, const std::string& input) {
  const auto painter = find_painter();
  if (!painter) return false;
  const auto [status, message] = run_to_end(*painter, request, input);
  if (status == 2) throw InputError(message);
  if (status != 0) throw std::runtime_error("arguarena-gui could not draw: " + message);
  if (!message.empty()) note(message);
  return true;
}

struct DrawOptions {
  std::string file;
  std::string picture;
  std::optional<std::string> semantics;
  std::optional<std::uint64_t> extension;
  std::optional<std::string> around;
  std::string layout = "keep";
  bool json = false;
};

/// Empty where no semantics is asked for, or it has no extension.
Labelling labelling_for(const Graph& graph, const DrawOptions& options) {
  if (!options.semantics) return {};
  const Semantics semantics = semantics_named(*options.semantics);
  const LongWork work("Solving");
  const Solver solver(graph, semantics, work.control());
  std::optional<Extension> members;
  std::uint64_t found = 0;
  if (options.extension) {
    solver.for_each_extension([&](const Extension& each) {
      members = each;
      return ++found < *options.extension;
    });
  } else {
    members = solver.some_extension();
  }
  if (found < options.extension.value_or(0)) {
    throw InputError(fmt::format("--extension is {}, but the framework has {}", *options.extension,
                                 counted(found, fmt::format("{} extension", name_of(semantics)))));
  }
  if (members) return labelling_of(graph, *members);
  note("There is no stable extension, so the arguments are not coloured.");
  return {};
}

void run_draw(const DrawOptions& options) {
  if (options.extension && !options.semantics) throw InputError("--extension needs --semantics");
  check_writable(options.picture);
  const Framework framework = load_framework(options.file);
  if (options.around) framework.at(*options.around);
  std::ostringstream input;
  for (const Label label : labelling_for(framework.graph(), options))
    input << name_of(label).front();
  input << '\n';
  write_json(framework, input);
  std::vector<std::string> request{"--draw-framework", options.picture, options.layout};
  if (options.around) request.push_back(*options.around);
  if (!run_painter(request, input.str())) {
    throw std::runtime_error(
        "pictures are drawn by arguarena-gui, which is not beside this program; build with "
        "-DARGUARENA_GUI=ON");
  }
  print(options.json ? json_text({{"file", options.picture}}) : options.picture + '\n');
}

}  // namespace

bool draw_figure(const Figure& figure, const std::filesystem::path& picture) {
  return run_painter({"--draw-figure", picture.string()}, figure_json(figure));
}

bool draw_network(const std::string& input, const std::filesystem::path& picture) {
  return run_painter({"--draw-network", picture.string()}, input);
}

Command draw_command() {
  Command command{"draw", "Make a picture of a framework"};
  auto& options = command.runs(run_draw);
  command.add("FILE", options.file, "The framework to read").required();
  command.add("-o,--out", options.picture, "Ends in .png, .svg, .pdf, .dot or .tex (TikZ)")
      .shown_as("PICTURE")
      .required();
  command
      .add("--semantics", options.semantics,
           "Colour by an extension of this semantics, such as grounded or preferred")
      .shown_as("S");
  command.add("--extension", options.extension, "Which extension, counting from 1").range(1);
  command.add("--around", options.around, "Draw only the neighbourhood of this argument")
      .shown_as("ARG");
  command.add("--layout", options.layout, "Keep the file's positions, or place the arguments anew")
      .shown_as("STYLE")
      .one_of({"keep", "automatic", "layers", "springs"});
  command.add("--json", options.json, "Print the result as JSON");
  return command;
}

}  // namespace arguarena::cli

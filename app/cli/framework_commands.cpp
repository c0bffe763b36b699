#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "core/aba/abstraction.hpp"
#include "core/formats/framework_file.hpp"
#include "core/framework/generators.hpp"
#include "core/support/json_writer.hpp"
#include "core/support/output.hpp"

namespace arguarena::cli {
namespace {

struct Destination {
  std::string file;
  bool json = false;

  void add_to(Command& command) {
    command.add("-o,--out", file, "Ends in .af, .apx, .tgf or .json; add .gz or .xz to compress")
        .shown_as("FILE")
        .required();
    command.add("--json", json, "Print the result as JSON");
  }

  void check() const {
    output_format(file);
    check_writable(file);
  }

  void save(const Framework& framework) const {
    const std::vector<std::string> lost = lost_in(output_format(file), framework);
    save_framework(framework, file);
    if (!lost.empty()) note(fmt::format("{} cannot hold {}; .json can.", file, join(lost)));
    const std::size_t attacks = framework.graph().attack_count();
    print(json ? json_text({{"file", file}, {"arguments", framework.size()}, {"attacks", attacks}})
               : fmt::format("{}: {}, {}\n", file, counted(framework.size(), "argument"),
                             counted(attacks, "attack")));
  }
};

struct GenerateOptions {
  std::string family;
  Shape shape;
  std::uint64_t seed = default_seed;
  Destination destination;
};

void run_generate(const GenerateOptions& options) {
  const Spec family = families().parse(options.family);
  options.destination.check();
  options.destination.save(generate(family, options.shape, options.seed));
}

struct ConvertOptions {
  std::string file;
  Destination destination;
};

void run_convert(const ConvertOptions& options) {
  options.destination.check();
  const Input input = Input::open(options.file);
  options.destination.save(aba::is_aba(input)
                               ? aba::abstract_framework(aba::read_document({{input}}))
                               : read_framework(input));
}

}  // namespace

Command generate_command() {
  Command command{"generate", "Make a random framework"};
  auto& options = command.runs(run_generate);
  command.add("FAMILY", options.family, "NAME[:key=value,...], from the list below").required();
  command.add("-n,--arguments", options.shape.arguments, "Number of arguments")
      .range(0, max_arguments)
      .required();
  command
      .add("--degree", options.shape.degree,
           "Mean number of attackers of an argument (default: 2.5, or the most that fits)")
      .range(0);
  command.add("--seed", options.seed, "Seed of the random draws");
  options.destination.add_to(command);
  command.more_help = [] { return "Families:\n" + families().help(); };
  return command;
}

Command convert_command() {
  Command command{"convert", "Write a framework in another format"};
  auto& options = command.runs(run_convert);
  command.add("FILE", options.file, "The framework to read").required();
  options.destination.add_to(command);
  return command;
}

}  // namespace arguarena::cli

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "core/formats/framework_file.hpp"
#include "experiments/suites.hpp"

namespace arguarena::cli {
namespace {

namespace fs = std::filesystem;

struct SuiteOptions {
  std::string name;
  std::string folder;
};

void run_suite(const SuiteOptions& options) {
  const Suite& suite = suites()[options.name];
  for (const auto& [part, batch] :
       {std::pair("training", suite.training), std::pair("test", suite.test)}) {
    const fs::path folder = fs::path(options.folder) / part;
    const TopicSet set(batch);
    for (const Topic& topic : set.topics())
      save_framework(*topic.framework, folder / (topic.name + ".af"));
    print(fmt::format("{}: {}\n", folder.string(), counted(batch.count, "framework")));
  }
}

}  // namespace

Command suite_command() {
  Command command{"suite", "Write a benchmark suite's frameworks as files"};
  auto& options = command.runs(run_suite);
  command.add("NAME", options.name, "From the list below").required();
  command.add("-o,--out", options.folder, "The folder for them").shown_as("DIR").required();
  command.more_help = [] { return "Suites:\n" + suites().help(); };
  return command;
}

}  // namespace arguarena::cli

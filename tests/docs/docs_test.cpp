// Follows each page of the manual in a new folder, with arguarena installed and its examples
// copied. docs/checks.md says which blocks are run, and how to mark the others.

#include <algorithm>

#include <gmock/gmock.h>

#include "core/support/text.hpp"
#include "tests/docs/page.hpp"
#include "tests/support/installation.hpp"

namespace arguarena::test {
namespace {

namespace fs = std::filesystem;

/// Commands that wait for a person pass once they have got that far.
constexpr const char* without_a_person = R"(
arguarena() {
  [[ " $* " == *" human "* ]] || { command arguarena "$@"; return; }
  command arguarena "$@" 2>.asked </dev/null || grep 'the input ended' .asked
}
arguarena-gui() {
  [[ -z $1 || -e $1 ]] || { echo "there is no $1" >&2; return 1; }
  type -P arguarena-gui >/dev/null || return 0
  QT_QPA_PLATFORM=offscreen timeout 1 arguarena-gui "$@" || (($? == 124))
}
)";

std::string text_of(const std::vector<std::string>& lines) {
  return lines.empty() ? "" : join(lines, "\n") + "\n";
}

bool calls_arguarena(std::string_view line) {
  return line.starts_with("arguarena ") || line.starts_with("arguarena-");
}

/// The commands of a session, each with the lines that follow it.
std::vector<std::pair<std::string, std::vector<std::string>>> steps_of(const Block& block) {
  std::vector<std::pair<std::string, std::vector<std::string>>> steps;
  for (const std::string& line : block.lines) {
    if (line.starts_with("$ ")) {
      steps.push_back({line.substr(2), {}});
    } else if (steps.at(steps.size() - 1).first.ends_with('\\')) {
      steps.back().first += "\n" + line;
    } else {
      steps.back().second.push_back(line);
    }
  }
  return steps;
}

/// Every command line that the page shows, whether or not it can be run.
std::vector<std::string> commands_on(const Page& page) {
  std::vector<std::string> commands = page.spans;
  for (const Block& block : page.blocks) {
    bool goes_on = false;
    for (const std::string& line : block.lines) {
      if (goes_on) {
        commands.back() += line;
      } else {
        commands.push_back(line.substr(line.starts_with("$ ") ? 2 : 0));
      }
      goes_on = line.ends_with('\\');
    }
  }
  std::erase_if(commands, [](const std::string& line) { return !line.starts_with("arguarena "); });
  return commands;
}

class Manual : public testing::TestWithParam<std::string> {
 protected:
  std::string output_of(const std::string& script) const {
    const Finished finished = installation().run(without_a_person + script, folder.path());
    EXPECT_EQ(finished.status, 0) << script << finished.out << finished.err;
    return finished.out;
  }

  void follow_session(const Block& block) const {
    for (const auto& [command, output] : steps_of(block)) {
      if (command.starts_with("cat ") && !fs::exists(folder / command.substr(4))) {
        folder.write(command.substr(4), text_of(output));
      }
      EXPECT_EQ(output_of(command), text_of(output)) << command;
    }
  }

  const fs::path file = source_path(GetParam());
  const Page page{file};
  const TemporaryFolder folder;
};

TEST_P(Manual, CommandsRun) {
  if (!exists(program_path("arguarena-gui"))) GTEST_SKIP() << "the manual draws pictures";
  output_of("arguarena examples -o experiments/examples");
  for (const Block& block : page.blocks) {
    SCOPED_TRACE(GetParam() + ":" + std::to_string(block.line));
    if (block.mark.starts_with("not run: ")) continue;
    if (block.mark.starts_with("file: ")) {
      const std::string name = block.mark.substr(6);
      create_directories((folder.path() / name).parent_path());
      folder.write(name, text_of(block.lines));
    } else if (block.language == "console") {
      follow_session(block);
    } else if (block.language == "sh" || block.language == "bash" ||
               (block.language.empty() && std::ranges::any_of(block.lines, calls_arguarena))) {
      output_of(text_of(block.lines));
    }
  }
}

TEST_P(Manual, CommandsAndOptionsExist) {
  for (const std::string& line : commands_on(page)) {
    std::vector<std::string> call{"--help"};
    std::string help = run_arguarena(call).out;
    for (std::string word : split(line.substr(line.find(' ')), ' ')) {
      if (word == "|" || word == "#" || word == "&&" || word.ends_with("(arguarena")) break;
      const bool wants_command = help.find("Subcommands:") != std::string::npos;
      if (wants_command && !word.empty() && word.front() >= 'a' && word.front() <= 'z') {
        ASSERT_THAT(help, testing::HasSubstr("\n  " + word + " ")) << line;
        call.insert(call.end() - 1, word);
        help = run_arguarena(call).out;
      }
      word.erase(0, word.find_first_not_of("[("));
      word = word.substr(0, word.find_first_of("=])"));
      if (word.starts_with("--")) {
        EXPECT_THAT(help, testing::HasSubstr(word + " ")) << line;
      }
    }
  }
}

TEST_P(Manual, LinksLeadSomewhereAlsoOnceInstalled) {
  const fs::path installed = installation().prefix() / "share/doc/arguarena" / GetParam();
  for (const std::string& link : page.links) {
    if (link.starts_with("https://")) continue;
    const std::size_t hash = link.find('#');
    const fs::path target = hash == 0 ? installed : installed.parent_path() / link.substr(0, hash);
    if (!exists(target)) {
      ADD_FAILURE() << "no file for " << link;
    } else if (hash != std::string::npos) {
      EXPECT_THAT(Page(target).anchors, testing::Contains(link.substr(hash + 1))) << link;
    }
  }
}

TEST_P(Manual, FilesOfTheProjectThatItNamesExist) {
  for (const std::string& span : page.spans) {
    const bool is_path = span.find_first_of(" *") == std::string::npos &&
                         span.find('/') != std::string::npos && span == lower_case(span);
    const std::string top = span.substr(0, span.find('/'));
    for (const char* ours : {"core", "games", "agents", "experiments", "app", "tests", ".ci"}) {
      if (is_path && top == ours) {
        EXPECT_TRUE(exists(source_path(span))) << span;
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual, testing::ValuesIn(page_names()), [](const auto& page) {
  std::string name = fs::path(page.param).stem().string();
  std::ranges::replace(name, '-', '_');
  return name;
});

TEST(Readme, LinksEveryPage) {
  const Page readme(source_path("README.md"));
  for (const std::string& name : page_names()) {
    if (name != "README.md") {
      EXPECT_THAT(readme.links, testing::Contains(name));
    }
  }
}

}  // namespace
}  // namespace arguarena::test

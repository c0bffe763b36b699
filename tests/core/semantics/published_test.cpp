#include <algorithm>
#include <fstream>
#include <map>

#include <gtest/gtest.h>

#include "core/formats/argument_set.hpp"
#include "core/formats/framework_file.hpp"
#include "core/semantics/check.hpp"
#include "core/semantics/solver.hpp"
#include "core/support/text.hpp"
#include "tests/support/paths.hpp"

namespace arguarena {
namespace {

/// The innermost lists of "[[a,b],[c]]" or "[a,b]", sorted.
std::vector<Extension> sets_in(const Framework& framework, std::string_view text) {
  std::vector<Extension> sets;
  for (std::size_t start = 0; (start = text.find('[', start)) != std::string_view::npos; ++start) {
    const std::size_t end = text.find_first_of("[]", start + 1);
    if (text[end] != ']') continue;
    sets.push_back(parse_argument_set(framework, text.substr(start, end + 1 - start)));
  }
  std::ranges::sort(sets);
  return sets;
}

void expect_extensions(const std::filesystem::path& answer, const std::string& task) {
  std::filesystem::path file = answer.parent_path() / answer.stem();
  file += file.extension() == ".apx" ? ".xz" : ".apx";
  const Framework framework = load_framework(file);
  const Solver solver(framework.graph(), semantics_named(task.substr(3)));
  const std::string text(trim(test::read_file(answer)));
  const bool is_none = task.starts_with("EE") && text == "[]";
  std::vector<Extension> listed;
  solver.for_each_extension([&](const Extension& set) {
    listed.push_back(set);
    return true;
  });
  std::ranges::sort(listed);
  EXPECT_EQ(listed, is_none ? std::vector<Extension>() : sets_in(framework, text)) << answer;
  EXPECT_EQ(solver.count(), std::to_string(listed.size())) << answer;
}

TEST(Published, ExtensionsAreReproduced) {
  SKIP_WITHOUT_DATA("frameworks");
  int compared = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(test::data_path("frameworks"))) {
    const std::string ending = entry.path().extension().string();
    if (!ending.starts_with(".EE-") && !ending.starts_with(".SE-")) continue;
    expect_extensions(entry.path(), ending.substr(1));
    ++compared;
  }
  EXPECT_GT(compared, 100);
}

void expect_answer(const Framework& framework, const std::string& task, const std::string& query,
                   const std::string& answer) {
  const Semantics semantics = semantics_named(task.substr(3));
  const Solver solver(framework.graph(), semantics);
  std::optional<Extension> witness;
  if (task.starts_with("SE")) {
    witness = solver.some_extension();
    ASSERT_EQ(witness.has_value(), answer != "NO");
    if (answer.starts_with('w')) {
      EXPECT_EQ("w" + std::to_string(witness->size()), answer);
    }
  } else {
    const Argument argument = framework.at(query);
    const bool credulous = task.starts_with("DC");
    const Verdict verdict = credulous ? solver.credulous(argument) : solver.skeptical(argument);
    ASSERT_EQ(verdict.accepted, answer == "YES");
    witness = verdict.witness;
    ASSERT_EQ(witness.has_value(), verdict.accepted == credulous);
    EXPECT_TRUE(!witness || std::ranges::binary_search(*witness, argument) == credulous);
  }
  EXPECT_FALSE(witness && find_flaw(framework.graph(), semantics, *witness));
}

TEST(Published, CompetitionAnswersAreReproducedWithTrueWitnesses) {
  SKIP_WITHOUT_DATA("frameworks/competition");
  const auto folder = test::data_path("frameworks/competition");
  std::ifstream table(folder / "ANSWERS.tsv");
  std::map<std::string, Framework> frameworks;
  std::string line;
  std::getline(table, line);
  while (std::getline(table, line)) {
    SCOPED_TRACE(line);
    const std::vector<std::string> cells = split(line, '\t');
    if (cells.at(3) == "?") continue;
    if (!frameworks.contains(cells[0])) {
      frameworks[cells[0]] = load_framework(folder / (cells[0] + ".xz"));
    }
    expect_answer(frameworks[cells[0]], cells[1], cells[2], cells[3]);
  }
  EXPECT_GT(frameworks.size(), 30);
}

}  // namespace
}  // namespace arguarena

#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace arguarena::test {

/// A fenced block.
struct Block {
  std::size_t line = 0;
  std::string language;
  /// The text of an HTML comment on the line before it, such as "file: main.cpp".
  std::string mark;
  std::vector<std::string> lines;
};

/// What the tests need of a Markdown page.
struct Page {
  explicit Page(const std::filesystem::path& file);

  std::vector<Block> blocks;
  /// What stands between backticks in the prose.
  std::vector<std::string> spans;
  std::vector<std::string> links;
  /// The headings, as links name them.
  std::set<std::string> anchors;
};

/// The README and the manual, from the project's root.
std::vector<std::string> page_names();

}  // namespace arguarena::test

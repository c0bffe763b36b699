#include "tests/docs/page.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

#include "core/support/text.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::test {
namespace {

std::string anchor_of(std::string_view heading) {
  std::string anchor;
  for (const char letter : lower_case(trim(heading.substr(heading.find(' '))))) {
    if (letter == ' ' || letter == '-') anchor += '-';
    if (letter == '_' || std::isalnum(static_cast<unsigned char>(letter)) != 0) anchor += letter;
  }
  return anchor;
}

std::vector<std::string> between(const std::string& text, std::string_view open, char close) {
  std::vector<std::string> found;
  for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at + 1)) {
    const std::size_t start = at + open.size();
    at = text.find(close, start);
    if (at == std::string::npos) break;
    found.push_back(text.substr(start, at - start));
  }
  return found;
}

}  // namespace

Page::Page(const std::filesystem::path& file) {
  std::istringstream text(read_file(file));
  std::string prose;
  std::string mark;
  bool fenced = false;
  std::size_t number = 0;
  for (std::string line; std::getline(text, line);) {
    ++number;
    const std::string_view bare = trim(line);
    if (bare.starts_with("```")) {
      fenced = !fenced;
      if (fenced) blocks.push_back({number, std::string(bare.substr(3)), mark});
    } else if (fenced) {
      blocks.back().lines.push_back(line);
    } else {
      if (line.starts_with('#')) anchors.insert(anchor_of(line));
      prose += line + ' ';
    }
    const bool is_comment = bare.starts_with("<!--") && bare.ends_with("-->");
    mark = is_comment ? trim(bare.substr(4, bare.size() - 7)) : "";
  }
  spans = between(prose, "`", '`');
  links = between(prose, "](", ')');
}

std::vector<std::string> page_names() {
  std::vector<std::string> names{"README.md"};
  for (const auto& entry : std::filesystem::directory_iterator(source_path("docs"))) {
    if (entry.path().extension() != ".md") continue;
    names.push_back("docs/" + entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace arguarena::test

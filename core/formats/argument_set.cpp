#include "core/formats/argument_set.hpp"

#include <algorithm>
#include <utility>

#include "core/formats/scanner.hpp"

namespace arguarena {

std::vector<Argument> parse_argument_set(const Framework& framework, std::string_view text) {
  text = trim(text);
  if (const auto only = framework.find(text)) return {*only};
  if ((text.starts_with('{') && text.ends_with('}')) ||
      (text.starts_with('[') && text.ends_with(']'))) {
    text = text.substr(1, text.size() - 2);
  } else if ((text == "w" || text.starts_with("w ")) && !framework.find("w")) {
    text.remove_prefix(1);
  }
  const Input input = Input::from_text(std::string(text), "the set");
  Scanner scanner(input);
  bool after_comma = text.find(',') != std::string_view::npos;  // So is the first of a list.
  const auto skip_separators = [&] {
    for (scanner.skip_spaces(); scanner.take(','); scanner.skip_spaces()) after_comma = true;
  };
  std::vector<Argument> set;
  std::string buffer;
  for (skip_separators(); !scanner.done(); skip_separators()) {
    if (scanner.at_quote()) {
      set.push_back(framework.at(scanner.take_quoted(buffer)));
      continue;
    }
    // A name may hold spaces, or be a term such as f(a,b).
    const auto ahead = [&](bool over_spaces) {
      int depth = 0;
      return Scanner(scanner).take_while([&](char letter) {
        if (letter == '(') ++depth;
        if (letter == ')') --depth;
        return depth > 0 || (letter != ',' && (over_spaces || !is_space(letter)));
      });
    };
    std::string_view name = ahead(false);
    if (std::exchange(after_comma, false) && framework.find(trim(ahead(true)))) name = ahead(true);
    set.push_back(framework.at(trim(name)));
    scanner.advance(name.size());
  }
  std::ranges::sort(set);
  set.erase(std::unique(set.begin(), set.end()), set.end());
  return set;
}

}  // namespace arguarena

#include "core/support/json_writer.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace arguarena {
namespace {

std::string compact(const Json& value) {
  // A file name need not be UTF-8, and must not cost the user a result.
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void append(std::string& text, const Json& value, std::size_t depth) {
  if (!value.is_structured() || value.empty()) {
    text += compact(value);
    return;
  }
  constexpr std::size_t most_members_in_line = 6;
  const bool flat = std::ranges::none_of(value, &Json::is_structured) &&
                    (value.is_array() || (depth > 0 && value.size() <= most_members_in_line));
  const auto new_line = [&](std::size_t indent) { text.append("\n").append(2 * indent, ' '); };
  text += value.is_array() ? '[' : '{';
  for (auto item = value.begin(); item != value.end(); ++item) {
    if (item != value.begin()) text += flat ? ", " : ",";
    if (!flat) new_line(depth + 1);
    if (value.is_object()) text += json_string(item.key()) + ": ";
    append(text, *item, depth + 1);
  }
  if (!flat) new_line(depth);
  text += value.is_array() ? ']' : '}';
}

}  // namespace

std::string json_text(const Json& document) {
  std::string text;
  append(text, document, 0);
  text += '\n';
  return text;
}

std::string json_string(std::string_view text) {
  const bool plain = std::ranges::all_of(text, [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
  });
  return plain ? '"' + std::string(text) + '"' : compact(text);
}

}  // namespace arguarena

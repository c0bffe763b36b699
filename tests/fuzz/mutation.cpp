#include "tests/fuzz/mutation.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "core/support/text.hpp"

namespace arguarena::fuzz {
namespace {

constexpr std::array<std::string_view, 16> awkward{
    "0",          "1",          "2",    "-1",   "-0.0", "0.5", "1e308", "1e-320",
    "2147483647", "4294967296", "null", "true", "[]",   "{}",  "\"\"",  "\"?\""};

bool is_in_word(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// The end of the piece that starts at the place, which is the place itself if none does.
std::size_t end_of_piece(std::string_view text, std::size_t place) {
  const char first = text[place];
  const char before = place == 0 ? '\n' : text[place - 1];
  if (first == '\n' || first == '\f') return std::min(text.find(first, place + 1), text.size());
  if (is_in_word(before)) return place;
  if (first == '"') return std::min(text.find('"', place + 1), text.size() - 1) + 1;
  if (first != '{' && first != '[') {
    return std::find_if_not(text.begin() + place, text.end(), is_in_word) - text.begin();
  }
  int depth = 0;
  for (std::size_t end = place; end < text.size(); ++end) {
    if (text[end] == '{' || text[end] == '[') ++depth;
    if ((text[end] == '}' || text[end] == ']') && --depth == 0) return end + 1;
  }
  return place;
}

/// A random piece, of the same kind as `like` where that is given. Empty if none is soon found.
std::string_view piece_of(std::string_view text, Random& random, std::string_view like = {}) {
  const auto kind = [](char first) {
    return is_digit(first) ? '0' : is_in_word(first) ? 'a' : first;
  };
  for (int tries = 0; tries < 200; ++tries) {
    const std::size_t place = random.below(text.size());
    if (!like.empty() && kind(text[place]) != kind(like[0])) continue;
    const std::size_t end = end_of_piece(text, place);
    if (end > place) return text.substr(place, end - place);
  }
  return {};
}

}  // namespace

std::string mutated(std::string text, Random& random) {
  const std::string_view piece = text.empty() ? "" : piece_of(text, random);
  if (piece.empty()) return text;
  const std::size_t place = piece.data() - text.data();
  const std::string other(piece_of(text, random, piece));
  const bool is_line = is_space(piece[0]);
  switch (random.below(5)) {
    case 0:
      return text.replace(place, piece.size(), random.pick(awkward));
    case 1:
      return text.insert(place, is_line ? other : other + ',');
    case 2:
      return text.erase(place, piece.size() + (text[place + piece.size()] == ',' ? 1 : 0));
    default:
      return text.replace(place, piece.size(), other);
  }
}

}  // namespace arguarena::fuzz

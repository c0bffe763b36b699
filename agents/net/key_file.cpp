#include "agents/net/key_file.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include <fmt/core.h>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::net {
namespace {

constexpr std::size_t shortest_key = 16;
constexpr std::size_t longest_key = 1 << 16;

/// Undoes what an editor or a mail program may do to a key that is text.
std::string without_dressing(std::string_view key) {
  std::string_view text = key;
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  if (!std::ranges::all_of(text, [](char c) { return is_space(c) || (c > ' ' && c <= '~'); })) {
    return std::string(key);
  }
  std::string plain(trim(text));
  std::erase(plain, '\r');
  return plain;
}

}  // namespace

std::string read_key(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw InputError(path.string(), 0,
                     "cannot be opened: " + std::generic_category().message(errno));
  }
  std::string bytes(longest_key + 1, '\0');
  bytes.resize(file.read(bytes.data(), std::ssize(bytes)).gcount());
  std::string key = without_dressing(bytes);
  if (bytes.size() > longest_key || key.size() < shortest_key) {
    throw InputError(
        path.string(), 0,
        fmt::format("a key needs from {} to {} bytes; make one with: openssl rand -hex 32",
                    shortest_key, longest_key));
  }
  return key;
}

}  // namespace arguarena::net

#include <algorithm>
#include <cerrno>
#include <fstream>

#include <fmt/core.h>

#include "agents/net/channel.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::net {

Address Address::parse(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  const auto port = parse_whole(text.substr(colon + 1));
  std::string_view host = colon == std::string_view::npos ? "" : text.substr(0, colon);
  const bool bracketed = host.starts_with('[') && host.ends_with(']');
  if (!port || *port > 65535 || (!bracketed && host.find(':') != std::string_view::npos)) {
    throw InputError("an address is PORT, HOST:PORT or [IPV6]:PORT, not " + quote(text));
  }
  if (bracketed) host = host.substr(1, host.size() - 2);
  return {host.empty() ? "127.0.0.1" : std::string(host), static_cast<std::uint16_t>(*port)};
}

std::string Address::text() const {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                             : fmt::format("[{}]:{}", host, port);
}

std::string read_key(const std::filesystem::path& path) {
  constexpr std::size_t shortest = 16;
  constexpr std::size_t longest = 1 << 16;
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw InputError(path.string(), 0,
                     "cannot be opened: " + std::generic_category().message(errno));
  }
  std::string key(longest + 1, '\0');
  key.resize(file.read(key.data(), std::ssize(key)).gcount());
  const bool too_long = key.size() > longest;
  // An editor or a mail program may change the line end of a key that is text.
  if (std::ranges::all_of(key, [](char c) { return is_space(c) || (c > ' ' && c <= '~'); })) {
    key = std::string(trim(key));
  }
  if (too_long || key.size() < shortest) {
    throw InputError(
        path.string(), 0,
        fmt::format("a key needs from {} to {} bytes; make one with: openssl rand -hex 32",
                    shortest, longest));
  }
  return key;
}

}  // namespace arguarena::net

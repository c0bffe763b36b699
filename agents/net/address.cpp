#include "agents/net/address.hpp"

#include <fmt/core.h>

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

}  // namespace arguarena::net

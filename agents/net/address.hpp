#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace arguarena::net {

struct Address {
  std::string host;
  std::uint16_t port = 0;

  /// Reads [HOST:]PORT, with an IPv6 host in brackets. A bare port means loopback.
  static Address parse(std::string_view text);
  std::string text() const;
};

}  // namespace arguarena::net

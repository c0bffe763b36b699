#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace arguarena::net {

/// The network or another peer failed. The command line exits with 1.
class PeerError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Carries whole messages to and from one peer. Whatever goes wrong is a PeerError.
class Channel {
 public:
  Channel() = default;
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  virtual ~Channel() = default;

  virtual void send(std::string_view message) = 0;
  virtual std::string receive() = 0;
  /// Such as "the peer at 192.0.2.7:7000".
  virtual std::string name() const = 0;
};

}  // namespace arguarena::net

#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/support/control.hpp"

namespace arguarena::net {

inline constexpr std::size_t max_message_bytes = std::size_t{128} << 20;

/// The network or another peer failed. The command line exits with 1.
class PeerError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Address {
  std::string host;
  std::uint16_t port = 0;

  /// Reads [HOST:]PORT, with an IPv6 host in brackets. A bare port means loopback.
  static Address parse(std::string_view text);
  std::string text() const;
};

/// The secret in a key file. Space around a key of plain text does not count.
std::string read_key(const std::filesystem::path& path);

struct LinkSettings {
  std::string key;
  /// The longest wait, in seconds, for the peers to arrive and then for each message.
  double timeout = 60;
  Control control;
  /// Hears what the user should know while waiting.
  std::function<void(const std::string&)> notify = [](const std::string&) {};
};

/// Whole messages over TLS 1.3, to a peer that has proved that it holds the key.
class Channel {
 public:
  /// Tries again until the time is up, as the listener may start later.
  static Channel connect(const Address& address, const LinkSettings& settings);

  Channel(Channel&& other) noexcept;
  ~Channel();

  /// A message goes as its length, in four bytes with the highest first, and then its bytes.
  void send(std::string_view message);
  /// Sends bytes as they are, with no length before them.
  void send_bytes(std::string_view bytes);
  std::string receive();
  /// Such as "the peer at 192.0.2.7:7000".
  const std::string& name() const;

 private:
  friend class Listener;
  struct Link;

  explicit Channel(std::unique_ptr<Link> link);

  std::unique_ptr<Link> link_;
};

class Listener {
 public:
  /// The time for all peers to arrive starts here. Port 0 takes any free one.
  Listener(const Address& address, const LinkSettings& settings);
  ~Listener();

  Address address() const;
  /// A peer with the wrong key is a PeerError. Other strangers are dropped, with a note.
  Channel accept();

 private:
  struct Door;
  std::unique_ptr<Door> door_;
};

}  // namespace arguarena::net

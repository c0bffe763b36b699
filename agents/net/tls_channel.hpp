#pragma once

#include <functional>
#include <memory>
#include <string>

#include "agents/net/address.hpp"
#include "agents/net/channel.hpp"
#include "core/support/control.hpp"

namespace arguarena::net {

inline constexpr std::size_t max_message_bytes = std::size_t{128} << 20;

struct LinkSettings {
  std::string key;
  /// The longest wait, in seconds, for the peers to arrive and then for each message.
  double timeout = 60;
  Control control;
  /// Hears what the user should know while waiting.
  std::function<void(const std::string&)> notify = [](const std::string&) {};
};

/// A channel over TLS 1.3, to a peer that has proved that it holds the key.
class TlsChannel final : public Channel {
 public:
  struct Link;

  /// Tries again until the time is up, as the listener may start later.
  static std::unique_ptr<TlsChannel> connect(const Address& address, const LinkSettings& settings);

  explicit TlsChannel(std::unique_ptr<Link> link);
  ~TlsChannel() override;

  /// A message goes as its length, in four bytes with the highest first, and then its bytes.
  void send(std::string_view message) override;
  /// Sends bytes as they are, with no length before them.
  void send_bytes(std::string_view bytes);
  std::string receive() override;
  std::string name() const override;

 private:
  std::unique_ptr<Link> link_;
};

class Listener {
 public:
  /// The time for all peers to arrive starts here. Port 0 takes any free one.
  Listener(const Address& address, const LinkSettings& settings);
  ~Listener();

  Address address() const;
  /// A peer with the wrong key is a PeerError. Other strangers are dropped, with a note.
  std::unique_ptr<TlsChannel> accept();

 private:
  struct Door;
  std::unique_ptr<Door> door_;
};

}  // namespace arguarena::net

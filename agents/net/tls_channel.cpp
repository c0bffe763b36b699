#include "agents/net/tls_channel.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <thread>
#include <utility>

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/write.hpp>
#include <boost/endian/buffers.hpp>
#include <fmt/core.h>
#include <openssl/sha.h>

#include "core/support/error.hpp"

namespace arguarena::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using Clock = Control::Clock;
using Secret = std::array<unsigned char, SHA256_DIGEST_LENGTH>;

constexpr std::string_view identity = "arguarena-peer";
constexpr auto poll_interval = std::chrono::milliseconds(50);

Clock::time_point after(double seconds) {
  return Control{}.within(seconds).deadline;
}

/// Runs one asynchronous operation to its end. At the deadline, or on a stop, it closes the socket.
template <class Socket, class Start>
error_code await(asio::io_context& context, Socket& socket, Clock::time_point deadline,
                 const Control& control, Start start) {
  std::optional<error_code> result;
  start([&result](const error_code& error, auto&&... /*more*/) { result = error; });
  context.restart();
  while (!result && Clock::now() < deadline && !control.should_stop())
    context.run_for(poll_interval);
  if (result) return *result;
  socket.close();
  context.run();
  control.check();
  return asio::error::timed_out;
}

int secret_index() {
  static const int index = SSL_get_ex_new_index(0, nullptr, nullptr, nullptr, nullptr);
  return index;
}

unsigned copy_secret(SSL* ssl, unsigned char* target, unsigned room) {
  const Secret& secret = *static_cast<const Secret*>(SSL_get_ex_data(ssl, secret_index()));
  if (room < secret.size()) return 0;
  std::ranges::copy(secret, target);
  return secret.size();
}

unsigned offer_key(SSL* ssl, const char* /*hint*/, char* name, unsigned name_room,
                   unsigned char* key, unsigned key_room) {
  if (name_room <= identity.size()) return 0;
  *std::ranges::copy(identity, name).out = '\0';
  return copy_secret(ssl, key, key_room);
}

unsigned look_up_key(SSL* ssl, const char* name, unsigned char* key, unsigned key_room) {
  return name != nullptr && name == identity ? copy_secret(ssl, key, key_room) : 0;
}

asio::ssl::context make_tls() {
  asio::ssl::context tls(asio::ssl::context::tlsv13);
  SSL_CTX* native = tls.native_handle();
  // OpenSSL ties a key from these callbacks to SHA-256.
  SSL_CTX_set_ciphersuites(native, "TLS_AES_128_GCM_SHA256:TLS_CHACHA20_POLY1305_SHA256");
  SSL_CTX_set_psk_client_callback(native, offer_key);
  SSL_CTX_set_psk_server_callback(native, look_up_key);
  SSL_CTX_set_num_tickets(native, 0);
  return tls;
}

tcp::resolver::results_type resolve(asio::io_context& context, const Address& address) {
  error_code error;
  auto endpoints = tcp::resolver(context).resolve(address.host, std::to_string(address.port),
                                                  tcp::resolver::numeric_service, error);
  if (error) throw InputError(fmt::format("cannot find {}: {}", address.host, error.message()));
  return endpoints;
}

Address address_of(const tcp::endpoint& endpoint) {
  return {endpoint.address().to_string(), endpoint.port()};
}

bool is_wrong_key(const error_code& error) {
  if (error.category() != asio::error::get_ssl_category()) return false;
  const int reason = ERR_GET_REASON(static_cast<unsigned long>(error.value()));
  return reason == SSL_R_BINDER_DOES_NOT_VERIFY || reason == SSL_R_TLSV1_ALERT_DECRYPT_ERROR ||
         reason == SSL_R_SSLV3_ALERT_ILLEGAL_PARAMETER;
}

}  // namespace

struct TlsChannel::Link {
  explicit Link(LinkSettings given) : settings(std::move(given)) {
    const std::string material = std::string(identity) + ':' + settings.key;
    SHA256(reinterpret_cast<const unsigned char*>(material.data()), material.size(), secret.data());
    SSL_set_ex_data(stream.native_handle(), secret_index(), &secret);
  }

  template <class Start>
  error_code run(Clock::time_point deadline, Start start) {
    return await(context, stream.next_layer(), deadline, settings.control, start);
  }

  error_code shake_hands(asio::ssl::stream_base::handshake_type side, Clock::time_point deadline) {
    error_code error;
    error = stream.next_layer().set_option(tcp::no_delay(true), error);
    if (!error) error = run(deadline, [&](auto done) { stream.async_handshake(side, done); });
    if (is_wrong_key(error)) {
      throw PeerError("authentication failed: " + name + " has a different key");
    }
    // To OpenSSL, a handshake by a pre-shared key is a resumed session.
    if (!error && SSL_session_reused(stream.native_handle()) != 1)
      return asio::error::no_permission;
    return error;
  }

  void check(const error_code& error) const {
    if (!error) return;
    if (error == asio::error::timed_out) {
      throw PeerError(fmt::format("timed out: {} has been silent for {} s; --timeout sets the wait",
                                  name, settings.timeout));
    }
    throw PeerError(fmt::format("the connection to {} was lost before the rules were agreed ({})",
                                name, error.message()));
  }

  LinkSettings settings;
  std::string name;
  Secret secret{};
  asio::io_context context{1};
  asio::ssl::context tls = make_tls();
  asio::ssl::stream<tcp::socket> stream{context, tls};
};

TlsChannel::TlsChannel(std::unique_ptr<Link> link) : link_(std::move(link)) {}
TlsChannel::~TlsChannel() = default;

std::string TlsChannel::name() const {
  return link_->name;
}

std::unique_ptr<TlsChannel> TlsChannel::connect(const Address& address,
                                                const LinkSettings& settings) {
  auto link = std::make_unique<Link>(settings);
  link->name = "the peer at " + address.text();
  // No authority is trusted, so a server that shows a certificate in place of the key fails.
  link->stream.set_verify_mode(asio::ssl::verify_peer);
  const auto deadline = after(settings.timeout);
  const auto endpoints = resolve(link->context, address);
  tcp::socket& socket = link->stream.next_layer();
  const auto attempt = [&](auto done) { asio::async_connect(socket, endpoints, done); };
  for (bool first = true; const error_code error = link->run(deadline, attempt); first = false) {
    if (Clock::now() + 2 * poll_interval >= deadline) {
      throw PeerError(fmt::format("timed out: could not connect to {} within {} s ({})",
                                  address.text(), settings.timeout, error.message()));
    }
    if (first) settings.notify(fmt::format("Waiting for a listener at {}.", address.text()));
    std::this_thread::sleep_for(poll_interval);
  }
  const error_code error =
      link->shake_hands(asio::ssl::stream_base::client, after(settings.timeout));
  if (error == asio::error::timed_out) link->check(error);
  if (error) {
    throw PeerError(
        fmt::format("authentication failed: {} did not prove that it holds the key ({})",
                    link->name, error.message()));
  }
  return std::make_unique<TlsChannel>(std::move(link));
}

void TlsChannel::send(std::string_view message) {
  if (message.size() > max_message_bytes) {
    throw PeerError(fmt::format("a message of {} bytes is over the limit of {}; learn fewer rules",
                                message.size(), max_message_bytes));
  }
  const boost::endian::big_uint32_buf_t length(message.size());
  send_bytes(std::string(length.data(), length.data() + sizeof length).append(message));
}

void TlsChannel::send_bytes(std::string_view bytes) {
  link_->check(link_->run(after(link_->settings.timeout), [&](auto done) {
    asio::async_write(link_->stream, asio::buffer(bytes), done);
  }));
}

std::string TlsChannel::receive() {
  // One deadline for the whole message, so that a trickle of bytes cannot hold us.
  const auto deadline = after(link_->settings.timeout);
  const auto read = [&](void* target, std::size_t size) {
    link_->check(link_->run(deadline, [&](auto done) {
      asio::async_read(link_->stream, asio::buffer(target, size), done);
    }));
  };
  boost::endian::big_uint32_buf_t length(0);
  read(length.data(), sizeof length);
  if (length.value() > max_message_bytes) {
    throw PeerError(fmt::format("{} sent an oversized message: {} bytes, where the limit is {}",
                                name(), length.value(), max_message_bytes));
  }
  std::string message(length.value(), '\0');
  read(message.data(), message.size());
  return message;
}

struct Listener::Door {
  LinkSettings settings;
  Clock::time_point deadline;
  asio::io_context context{1};
  tcp::acceptor acceptor{context};
};

Listener::Listener(const Address& address, const LinkSettings& settings)
    : door_(std::make_unique<Door>(settings, after(settings.timeout))) {
  try {
    door_->acceptor = tcp::acceptor(door_->context, *resolve(door_->context, address).begin());
  } catch (const boost::system::system_error& error) {
    throw PeerError(fmt::format("cannot listen on {}: {}", address.text(), error.code().message()));
  }
}

Listener::~Listener() = default;

Address Listener::address() const {
  return address_of(door_->acceptor.local_endpoint());
}

std::unique_ptr<TlsChannel> Listener::accept() {
  // A stranger that says nothing keeps the real peers waiting no longer than this.
  constexpr double seconds_to_authenticate = 5;
  const LinkSettings& settings = door_->settings;
  for (;;) {
    auto link = std::make_unique<TlsChannel::Link>(settings);
    tcp::endpoint from;
    error_code error = await(
        door_->context, door_->acceptor, door_->deadline, settings.control,
        [&](auto done) { door_->acceptor.async_accept(link->stream.next_layer(), from, done); });
    if (error == asio::error::timed_out) {
      throw PeerError(
          fmt::format("timed out: a peer with the key did not connect within {} s; "
                      "--timeout sets the wait",
                      settings.timeout));
    }
    if (error) throw PeerError("cannot accept a connection: " + error.message());
    link->name = "the peer at " + address_of(from).text();
    error = link->shake_hands(asio::ssl::stream_base::server,
                              std::min(door_->deadline, after(seconds_to_authenticate)));
    if (!error) return std::make_unique<TlsChannel>(std::move(link));
    settings.notify(
        fmt::format("Dropped {}, which did not authenticate ({}).", link->name, error.message()));
  }
}

}  // namespace arguarena::net

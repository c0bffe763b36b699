#pragma once

#include <filesystem>

#include "agents/net/agreement.hpp"
#include "agents/net/key_file.hpp"
#include "agents/net/tls_channel.hpp"

namespace arguarena::net {

/// How a site meets the others.
struct Meeting {
  Address address;
  bool listens = false;
  /// The listener included. Only the listener's number counts.
  std::size_t agents = 2;
  LinkSettings link;
  /// Gets all that this site sends, before it is sent.
  std::filesystem::path record;
};

/// Argues as one agent with others across the network, until all confirm the same model. Notes go
/// to the link's `notify` as they arise.
Agreement run_peer(Site site, const Meeting& meeting);

}  // namespace arguarena::net

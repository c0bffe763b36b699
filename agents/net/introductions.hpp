#pragma once

#include <memory>

#include "agents/net/room.hpp"
#include "agents/net/site.hpp"

namespace arguarena::net {

inline constexpr std::uint64_t protocol_version = 1;

/// What the sites settle before they argue.
struct Terms {
  Spec learner;
  Spec method;
  /// This site's rows, in the columns that all share, named as the listener names them.
  std::shared_ptr<induction::Dataset> data;
  SiteRows rows;
  /// What the owner should hear, such as values that only one site knows.
  std::vector<std::string> notes;
};

/// The room must hold a channel to each of the others. Sites that cannot argue with each other,
/// as when their columns differ, each get an InputError.
Terms introduce_as_listener(Room& room, const Site& site, std::size_t agents);
Terms introduce_as_connector(Room& room, const Site& site);

}  // namespace arguarena::net

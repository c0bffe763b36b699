#pragma once

#include <memory>
#include <string>
#include <vector>

#include "agents/induction/methods/debate.hpp"
#include "agents/net/channel.hpp"
#include "agents/net/record.hpp"
#include "core/support/json_reader.hpp"
#include "core/support/json_writer.hpp"

namespace arguarena::net {

using induction::AgentId;
using Channels = std::vector<std::unique_ptr<Channel>>;

/// Lets every agent hear every other. Agent 0 has a channel to each of the rest, and passes on what
/// they say. Nothing of an agent's own goes out except through here, and so through the record.
class Room {
 public:
  /// The channels are to agents 1, 2 and so on for the listener, and to the listener for the rest.
  Room(Channels channels, Record& record) : channels_(std::move(channels)), record_(record) {}

  AgentId self() const { return self_; }
  std::size_t agents() const { return agents_; }
  void take_seat(AgentId self, std::size_t agents);

  /// Adds the heading and lines to the record, and then sends the message to all, or to one.
  void say(const Json& message, const std::string& heading, const std::vector<std::string>& lines,
           std::optional<AgentId> only_to = {});
  /// Tells the others why this agent stops, and throws that as an InputError.
  [[noreturn]] void refuse(const std::string& reason);

  /// Gives an agent's next message, which must have the type, to `read`. Whatever is wrong with it
  /// becomes a PeerError.
  void hear(AgentId from, std::string_view type, const std::function<void(const JsonValue&)>& read);

  /// Each agent says its message of one type in turn. `read` gets each, this agent's own included.
  void go_round(const Json& message, const std::string& heading,
                const std::vector<std::string>& lines,
                const std::function<void(AgentId, const JsonValue&)>& read);

 private:
  Channels channels_;
  Record& record_;
  AgentId self_ = 0;
  std::size_t agents_ = 0;
};

}  // namespace arguarena::net

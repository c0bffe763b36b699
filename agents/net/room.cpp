#include "agents/net/room.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/support/characters.hpp"
#include "core/support/text.hpp"

namespace arguarena::net {

void Room::take_seat(AgentId self, std::size_t agents) {
  self_ = self;
  agents_ = agents;
}

void Room::say(const Json& message, const std::string& heading,
               const std::vector<std::string>& lines, std::optional<AgentId> only_to) {
  record_.add(heading, lines);
  const std::string text = message.dump();
  for (std::size_t index = 0; index < channels_.size(); ++index) {
    if (!only_to || *only_to == index + 1) channels_[index]->send(text);
  }
}

void Room::refuse(const std::string& reason) {
  try {
    say({{"type", "stop"}, {"reason", reason}}, "Stop", {reason});
  } catch (const PeerError& error) {
    throw InputError(fmt::format("{} (and {})", reason, error.what()));
  }
  throw InputError(reason);
}

void Room::hear(AgentId from, std::string_view type,
                const std::function<void(const JsonValue&)>& read) {
  Channel& channel = *channels_[self_ == 0 ? from - 1 : 0];
  const std::string text = channel.receive();
  for (const auto& other : channels_) {
    if (other.get() != &channel) other->send(text);
  }
  try {
    if (!text.starts_with('{')) throw InputError("it is no JSON object");
    const Input input = Input::from_text(text, "message");
    const JsonValue message = JsonValue::parse(input);
    const std::string& given = message.at("type").string();
    if (given == "stop") {
      constexpr std::size_t longest = 2000;
      throw PeerError(fmt::format("agent {} stopped: {}", from + 1,
                                  printable(message.at("reason").string(), longest)));
    }
    if (given != type) throw InputError(fmt::format("expected '{}', not {}", type, quote(given)));
    read(message);
  } catch (const InputError& error) {
    throw PeerError(fmt::format("agent {} sent a malformed message ({})", from + 1, error.what()));
  }
}

void Room::go_round(const Json& message, const std::string& heading,
                    const std::vector<std::string>& lines,
                    const std::function<void(AgentId, const JsonValue&)>& read) {
  for (AgentId agent = 0; agent < agents_; ++agent) {
    if (agent == self_) {
      say(message, heading, lines);
      const Input own = Input::from_text(message.dump(), "own message");
      read(agent, JsonValue::parse(own));
    } else {
      hear(agent, message.at("type").get<std::string>(),
           [&](const JsonValue& heard) { read(agent, heard); });
    }
  }
}

}  // namespace arguarena::net

#include "agents/players/exec_agent.hpp"

#include <set>
#include <sstream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "agents/net/child_process.hpp"
#include "agents/players/move_json.hpp"
#include "core/formats/json.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "games/debate/knowledge_base.hpp"

namespace arguarena {
namespace {

constexpr int protocol_version = 1;

Json describe_topic(const Topic& topic, const std::string& id) {
  Json message{{"type", "topic"}, {"id", id}, {"name", topic.name}};
  if (topic.framework) {
    std::ostringstream text;
    write_json(*topic.framework, text);
    message["framework"] = Json::parse(text.str());
    return message;
  }
  const KnowledgeBase& base = *topic.knowledge_base;
  Json described{{"thesis", base.formula(base.thesis())},
                 {"evidence", Json::array()},
                 {"rules", Json::array()}};
  for (const Statement statement : base.stock()) {
    if (!base.is_literal(statement)) {
      const auto [ground, conclusion] = base.rule(statement);
      described["rules"].push_back(
          {{"if", base.formula(ground)}, {"then", base.formula(conclusion)}});
    } else if (base.is_given(statement)) {
      described["evidence"].push_back(base.formula(statement));
    }
  }
  message["knowledge_base"] = std::move(described);
  return message;
}

Move read_reply(const std::string& line, const Turn& turn) {
  try {
    if (const auto move = read_move(line, turn.game, turn.moves)) return *move;
  } catch (const InputError&) {
    throw ChildFailure(fmt::format(R"(replied {}, where {{"choice": N}} was due)", quote(line)));
  }
  throw ChildFailure("played an illegal move: " + quote(line));
}

class ExecAgent final : public Agent {
 public:
  ExecAgent(const Spec& spec, std::uint64_t seed)
      : command_(spec.text("command")), seconds_(spec.number("timeout")), seed_(seed) {
    ChildProcess::check_command(command_);
  }

  void begin(const Game& game, std::optional<Player> seat, Phase phase) override {
    if (!child_) {
      child_ = std::make_unique<ChildProcess>(command_, seconds_);
      topics_sent_.clear();
      // 31 bits are a seed in every language.
      tell({{"type", "hello"},
            {"protocol", protocol_version},
            {"game", game.name()},
            {"seed", seed_ >> 33 ^ (seed_ & 0x7fffffff)}});
    }
    const std::string id = fmt::format("{:016x}", game.topic().fingerprint);
    if (topics_sent_.insert(id).second) tell(describe_topic(game.topic(), id));
    constexpr std::array phases{"playing", "training", "scoring"};
    tell({{"type", "start"},
          {"topic", id},
          {"player", seat ? name_of(*seat) : "both"},
          {"phase", phases.at(static_cast<std::size_t>(phase))}});
    moves_told_ = 0;
  }

  Move choose(const Turn& turn) override {
    Json legal = Json::array();
    for (const Move move : turn.moves)
      legal.push_back(move_json(turn.game, {move, turn.game.player()}));
    tell({{"type", "turn"},
          {"player", name_of(turn.game.player())},
          {"played", news(turn.game)},
          {"legal", std::move(legal)}});
    try {
      return read_reply(child_->read_line(turn.control), turn);
    } catch (const ChildFailure& failure) {
      // It may be out of step with us now, so the next game gets a new process.
      child_->kill();
      child_.reset();
      throw Forfeit(fmt::format("the program {} {}", quote(command_), failure.what()));
    }
  }

  void finish(const Game& game, const Rewards& rewards) override {
    if (!child_) return;
    MoveList moves;
    game.list_moves(moves);
    // A game that ends with moves left was forfeited by the player to move.
    const std::optional<Player> winner = moves.empty() ? game.winner() : other(game.player());
    tell({{"type", "end"},
          {"played", news(game)},
          {"winner", winner ? Json(name_of(*winner)) : Json()},
          {"rewards", {{"pro", rewards[0]}, {"opp", rewards[1]}}}});
  }

 private:
  void tell(const Json& message) {
    child_->write_line(message.dump(-1, ' ', false, Json::error_handler_t::replace));
  }

  /// The moves that the program has not been told of.
  Json news(const Game& game) {
    Json played = Json::array();
    for (; moves_told_ < game.history().size(); ++moves_told_)
      played.push_back(move_json(game, game.history()[moves_told_]));
    return played;
  }

  std::string command_;
  double seconds_;
  std::uint64_t seed_;
  std::unique_ptr<ChildProcess> child_;
  std::set<std::string> topics_sent_;
  std::size_t moves_told_ = 0;
};

}  // namespace

AgentEntry exec_entry() {
  return {{"exec",
           "An outside program that speaks JSON lines, and may learn",
           {{"command", "The program, and any arguments", Parameter::Kind::program},
            Parameter::number("timeout", 10, 0.001, 86'400, "Seconds for a move")}},
          {.make = make_from_spec<ExecAgent>, .learns = AgentType::Learns::outside}};
}

}  // namespace arguarena

#include "agents/learning/policy.hpp"

#include <algorithm>
#include <charconv>
#include <ostream>
#include <utility>

#include <fmt/core.h>

#include "core/support/json_reader.hpp"
#include "core/support/json_writer.hpp"
#include "core/support/output.hpp"
#include "core/support/text.hpp"

namespace arguarena {
namespace {

constexpr std::uint64_t format_version = 1;

/// Keys are text, because many JSON readers round numbers of 64 bits.
std::uint64_t read_key(const JsonValue& value) {
  const std::string& text = value.string();
  std::uint64_t key = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), key, 16);
  if (error != std::errc() || end != text.data() + text.size())
    value.fail(quote(text) + " is not a hexadecimal key");
  return key;
}

class PolicyAgent final : public Agent {
 public:
  explicit PolicyAgent(const Input& input) : file_(input.name()) {
    // The first pass finds the agent, wherever the keys stand, and the second feeds it.
    const JsonValue root =
        JsonValue::parse(input, [&](const std::string& key, const JsonValue& item) {
          if (key != "frameworks" || item.kind() != JsonValue::Kind::object) return;
          names_.push_back(item.at("name").string());
          fingerprints_.push_back(read_key(item.at("fingerprint")));
        });
    root.format_version(format_version);
    if (root.find("agent") == nullptr) root.fail("this is no policy; 'train --save' writes one");
    root.allow_keys({"version", "agent", "game", "frameworks", "values"});
    root.at("values").elements();
    game_ = root.at("game").string();
    const JsonValue& agent = root.at("agent");
    Spec learner = agent.blame([&] { return agents().parse(agent.string()); });
    const AgentType& type = agents()[learner];
    if (!type.can_be_saved()) agent.fail("a policy cannot hold the agent " + quote(learner.name()));
    tabular_ = type.tabular;
    // The budget was for training. A table that reached it must still open.
    if (tabular_) learner.set("memory", "1e6");
    learner_ = type.make(learner, default_seed);
    JsonValue::parse(input, [&](const std::string& key, const JsonValue& item) {
      if (key == "values") restore(item);
    });
  }

  Ratings rate(const Turn& turn) override { return learner_->rate(turn); }
  bool follows_ratings() const override { return learner_->follows_ratings(); }

  void begin(const Game& game, std::optional<Player> seat, Phase /*phase*/) override {
    if (game.name() != game_) {
      throw InputError(file_, 0,
                       fmt::format("this policy plays {}, not {}; see --game", game_, game.name()));
    }
    if (tabular_ &&
        std::ranges::find(fingerprints_, game.topic().fingerprint) == fingerprints_.end()) {
      throw InputError(
          file_, 0,
          fmt::format("this table was learnt on {}, and {} has other arguments or attacks; "
                      "only 'linear' carries over to another framework",
                      quote(join(names_)), quote(game.topic().name)));
    }
    learner_->begin(game, seat, Phase::scoring);
  }

 private:
  void restore(const JsonValue& item) {
    const auto& pair = item.elements();
    if (pair.size() != 2) item.fail("a value must be a key and a number");
    constexpr double largest = 1e37;
    item.blame(
        [&] { learner_->restore_value(read_key(pair[0]), pair[1].number(-largest, largest)); });
  }

  std::string file_;
  std::string game_;
  std::vector<std::string> names_;
  std::vector<std::uint64_t> fingerprints_;
  bool tabular_ = false;
  std::unique_ptr<Agent> learner_;
};

}  // namespace

AgentEntry policy_entry() {
  return {{"policy",
           "A saved learner, playing greedily",
           {{"file", "What 'train --save' wrote", Parameter::Kind::file}}},
          {[](const Spec& spec, std::uint64_t /*seed*/) {
            return read_policy(Input::open(spec.text("file")));
          }}};
}

std::unique_ptr<Agent> read_policy(const Input& input) {
  return std::make_unique<PolicyAgent>(input);
}

void save_policy(const Agent& agent, const Spec& spec, const Spec& game,
                 const std::vector<Topic>& topics, const std::filesystem::path& path) {
  std::vector<std::string> frameworks(topics.size());
  std::ranges::transform(topics, frameworks.begin(), [](const Topic& topic) {
    return fmt::format(R"(    {{"name": {}, "fingerprint": "{:016x}"}})", json_string(topic.name),
                       topic.fingerprint);
  });
  write_file(path, [&](std::ostream& stream) {
    stream << fmt::format("{{\n  \"version\": {},\n  \"agent\": {},\n  \"game\": {},\n",
                          format_version, json_string(spec.full_form()), json_string(game.name()))
           << "  \"frameworks\": [\n"
           << join(frameworks, ",\n") << "\n  ],\n  \"values\": [";
    const char* separator = "";
    agent.for_each_value([&](std::uint64_t key, double value) {
      const auto narrow = static_cast<float>(value);
      stream << fmt::format("{}\n    [\"{:x}\", {}]", std::exchange(separator, ","), key,
                            narrow == value ? fmt::format("{}", narrow) : fmt::format("{}", value));
    });
    stream << "\n  ]\n}\n";
  });
}

}  // namespace arguarena

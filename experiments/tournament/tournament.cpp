#include "experiments/tournament/tournament.hpp"

#include <nlohmann/json.hpp>

#include "agents/agents.hpp"
#include "agents/examiner.hpp"
#include "agents/learning/warm_up.hpp"
#include "agents/match.hpp"
#include "core/support/text.hpp"
#include "experiments/config/schema.hpp"
#include "games/analysis/openings.hpp"
#include "games/games.hpp"

namespace arguarena {
namespace {

constexpr std::size_t most_agents = 200;

std::unique_ptr<Experiment> read_tournament(Variant& variant, const Spec& settings) {
  const Config& config = variant.config();
  TournamentPlan plan{config.name(), settings, variant.spec("game", games())};
  config.at("frameworks");
  plan.frameworks = TopicSet(variant, "frameworks", plan.game);
  for (const JsonValue* item : config.list("agents")) {
    std::ranges::move(read_contenders(variant, *item, "agents", plan.game),
                      std::back_inserter(plan.agents));
  }
  return config.at("agents").blame([&] { return std::make_unique<Tournament>(std::move(plan)); });
}

Json tournament_schema() {
  using namespace schema;
  return {{"properties",
           {{"game", one_or_more(entry(games(), "game"))},
            {"frameworks", key("Files, or generated batches, to play on", TopicSet::schema())},
            {"agents", key("Two or more", one_or_more(entry(agents(), "agent")))}}},
          {"required", Json::array({"frameworks", "agents"})}};
}

}  // namespace

ExperimentKinds::Item tournament_kind() {
  return {{"tournament",
           "Plays a round robin, and rates the agents",
           {Parameter::whole("games", 100, 1, 1e7,
                             "Games of each pair in each seating, on each framework"),
            Parameter::whole("episodes", 0, 0, 1e15,
                             "Self-play that learners get first; 0 suits it to the framework"),
            Parameter::number("knowledge", 1, 0, 1,
                              "Share of the arguments that a player knows at first"),
            Parameter::whole("seed", default_seed, 0, Parameter::unbounded,
                             "Seed of the random draws")}},
          {read_tournament, tournament_schema}};
}

Tournament::Tournament(TournamentPlan plan) : plan_(std::move(plan)) {
  if (plan_.agents.size() < 2) throw InputError("a tournament needs at least two agents");
  if (plan_.agents.size() > most_agents)
    throw InputError("a tournament takes at most " + counted(most_agents, "agent"));
  for (std::size_t first = 0; first < plan_.agents.size(); ++first) {
    check_fits(plan_.agents[first], plan_.game, plan_.frameworks.topics());
    for (std::size_t second = first; second < plan_.agents.size(); ++second)
      meetings_.push_back({first, second});
  }
}

Json Tournament::resolved() const {
  Json config = resolved_settings(plan_.settings, plan_.name);
  config["game"] = plan_.game.full_form();
  config["frameworks"] = plan_.frameworks.resolved();
  config["agents"] = sources_of(plan_.agents);
  return config;
}

std::vector<InputHash> Tournament::inputs() const {
  std::vector<InputHash> hashes;
  plan_.frameworks.add_hashes(hashes);
  add_hashes(plan_.agents, hashes);
  return hashes;
}

std::vector<std::string> Tournament::factors() const {
  const std::size_t count = plan_.agents.size();
  return {counted(plan_.frameworks.topics().size(), "framework"),
          "(" + counted(meetings_.size() - count, "pair") + " + " + counted(count, "exam") + ")"};
}

/// The seed leaves the rival out, so a learner is the same player in all its meetings.
std::unique_ptr<Agent> Tournament::ready_agent(std::size_t agent, const Topic& topic,
                                               const Control& control) const {
  const std::uint64_t episodes = plan_.settings.whole("episodes");
  return make_ready_agent(plan_.agents[agent].spec, plan_.game, {topic},
                          episodes == 0 ? std::nullopt : std::optional(episodes),
                          mix(plan_.settings.whole("seed"), topic.fingerprint + agent),
                          control.quiet())
      .agent;
}

Record Tournament::play(const Meeting& meeting, const Topic& topic, const Control& control) const {
  const std::array players{ready_agent(meeting.first, topic, control),
                           ready_agent(meeting.second, topic, control)};
  const std::uint64_t seed = mix(plan_.settings.whole("seed"), topic.fingerprint);
  Match match(make_game(plan_.game, topic), players[0].get(), players[1].get(),
              {mix(seed + meeting.first, meeting.second), plan_.settings.number("knowledge"),
               make_reward(Spec(rewards().entries().front()))});
  // Every opening comes up once before any comes up twice.
  std::vector<Move> openings = all_openings(match.game());
  Random(seed).shuffle(openings);
  const std::uint64_t games = plan_.settings.whole("games");
  Record record{std::vector<std::vector<double>>(2)};
  std::vector<double>& points = record.rows[0];
  for (std::uint64_t game = 0; game < games; ++game) {
    control.report(static_cast<double>(game) / static_cast<double>(games));
    for (const Player first_seat : {Player::pro, Player::opp}) {
      match.start(openings[game % openings.size()], first_seat);
      match.play_on(control);
      if (match.forfeit()) {
        record.rows[1].push_back(static_cast<double>(points.size()));
        record.texts.push_back(*match.forfeit());
      }
      points.push_back(points_for(Player::pro, match.winner()));
    }
  }
  for (const std::size_t side : {0, 1}) {
    const std::string& label = plan_.agents[side == 0 ? meeting.first : meeting.second].label;
    if (const auto caveat = players[side]->caveat()) record.notes.push_back(label + ": " + *caveat);
  }
  return record;
}

Record Tournament::examine(std::size_t agent, const Topic& topic, const Control& control) const {
  if (plan_.settings.number("knowledge") < 1) return {};
  auto game = make_game(plan_.game, topic);
  std::vector<ExamQuestion> questions = set_exam(*game, control);
  if (questions.empty()) return {};
  const auto exploitability = Examiner(std::move(game), std::move(questions))
                                  .exploitability(*ready_agent(agent, topic, control), control);
  return exploitability ? Record{.rows = {{*exploitability}}} : Record{};
}

Record Tournament::run(std::size_t index, const RunContext& context) const {
  const Meeting& meeting = meeting_of(index);
  return meeting.first == meeting.second ? examine(meeting.first, topic_of(index), context.control)
                                         : play(meeting, topic_of(index), context.control);
}

}  // namespace arguarena

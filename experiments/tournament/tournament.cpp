#include "experiments/tournament/tournament.hpp"

#include <nlohmann/json.hpp>

#include "agents/agents.hpp"
#include "agents/examiner.hpp"
#include "agents/learning/warm_up.hpp"
#include "agents/match.hpp"
#include "games/analysis/openings.hpp"
#include "games/games.hpp"

namespace arguarena {
namespace {

std::unique_ptr<Experiment> read_tournament(const Config& config) {
  const Spec settings =
      config.settings(experiment_kinds().find("tournament"), {"game", "frameworks", "agents"});
  TournamentPlan plan{config.name(), settings, config.spec_or_default("game", games())};
  config.at("frameworks");
  plan.frameworks = TopicSet(config, "frameworks", plan.game);
  for (const JsonValue* agent : config.list("agents"))
    plan.agents.push_back(read_contender(config, *agent, plan.game));
  return config.at("agents").blame([&] { return std::make_unique<Tournament>(std::move(plan)); });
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
          read_tournament};
}

Tournament::Tournament(TournamentPlan plan) : plan_(std::move(plan)) {
  if (plan_.agents.size() < 2) throw InputError("a tournament needs at least two agents");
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
  for (const Contender& agent : plan_.agents) config["agents"].push_back(agent.resolved);
  return config;
}

std::vector<InputHash> Tournament::inputs() const {
  std::vector<InputHash> hashes;
  plan_.frameworks.add_hashes(hashes);
  return hashes;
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
  Record record;
  for (std::uint64_t game = 0; game < games; ++game) {
    control.report(static_cast<double>(game) / static_cast<double>(games));
    for (const Player first_seat : {Player::pro, Player::opp}) {
      match.start(openings[game % openings.size()], first_seat);
      match.play_on(control);
      record.rows.push_back({points_for(Player::pro, match.winner()), match.forfeit() ? 1.0 : 0.0});
      if (match.forfeit()) record.texts.push_back(*match.forfeit());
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

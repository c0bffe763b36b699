#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

#include "core/support/text.hpp"
#include "experiments/tournament/ratings.hpp"
#include "experiments/tournament/tournament.hpp"

namespace arguarena {
namespace {

Standings::Pairing& pairing_of(Standings& standings, std::size_t pro, std::size_t opp) {
  return standings.pairings[pro * (standings.agents.size() - 1) + opp - (opp > pro ? 1 : 0)];
}

std::vector<std::size_t> best_first(const Standings& standings) {
  std::vector<std::size_t> order(standings.agents.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t agent) { return standings.agents[agent].rating.mean; });
  return order;
}

/// Counts a meeting's games, and adds each game's points to its round.
void count_games(Standings& standings, std::array<std::size_t, 2> agents, const Record& record,
                 const Topic& topic, std::span<PointTable> rounds) {
  auto reason = record.texts.begin();
  for (std::size_t row = 0; row < record.rows.size(); ++row) {
    const std::size_t pro = agents[row % 2];
    const std::size_t opp = agents[1 - row % 2];
    const double points = record.rows[row][0];
    Standings::Pairing& pairing = pairing_of(standings, pro, opp);
    const Player loser = points == 0 ? Player::pro : Player::opp;
    ++(points == 0.5 ? pairing.draws : pairing.wins[seat_of(other(loser))]);
    if (record.rows[row][1] != 0) {
      pairing.forfeits.push_back({topic.name, row / 2 + 1, loser, *reason++});
      ++standings.agents[loser == Player::pro ? pro : opp].forfeits;
    }
    rounds[row / 2][pro][opp] += points;
    rounds[row / 2][opp][pro] += 1 - points;
    standings.agents[pro].points += points;
    standings.agents[opp].points += 1 - points;
  }
}

}  // namespace

Standings Tournament::standings(std::span<const Record> records) const {
  const std::size_t count = plan_.agents.size();
  const std::size_t games = plan_.settings.whole("games");
  Standings standings{.agents = std::vector<Standings::Standing>(count)};
  for (std::size_t pro = 0; pro < count; ++pro) {
    for (std::size_t opp = 0; opp < count; ++opp) {
      if (opp != pro) standings.pairings.push_back({pro, opp});
    }
  }
  std::vector rounds(plan_.frameworks.topics().size() * games,
                     PointTable(count, std::vector<double>(count)));
  std::vector<std::vector<double>> exploitabilities(count);
  for (std::size_t run = 0; run < records.size(); ++run) {
    const auto [first, second] = meeting_of(run);
    if (first != second) {
      count_games(standings, {first, second}, records[run], topic_of(run),
                  std::span(rounds).subspan(run / meetings_.size() * games));
    } else if (!records[run].rows.empty()) {
      exploitabilities[first].push_back(records[run].rows[0][0]);
    }
  }
  const std::vector<Estimate> ratings = rate_with_intervals(rounds, plan_.settings.whole("seed"));
  for (std::size_t agent = 0; agent < count; ++agent) {
    Standings::Standing& standing = standings.agents[agent];
    standing.rating = ratings[agent];
    standing.points /= static_cast<double>(2 * rounds.size() * (count - 1));
    if (!exploitabilities[agent].empty())
      standing.exploitability = estimate_mean(exploitabilities[agent]).mean;
  }
  return standings;
}

HeatMap Tournament::cross_table(std::span<const Record> records) const {
  const std::size_t count = plan_.agents.size();
  PointTable points(count, std::vector<double>(count));
  for (std::size_t run = 0; run < records.size(); ++run) {
    const auto [first, second] = meeting_of(run);
    for (std::size_t row = 0; first != second && row < records[run].rows.size(); ++row) {
      const double firsts =
          row % 2 == 0 ? records[run].rows[row][0] : 1 - records[run].rows[row][0];
      points[first][second] += firsts;
      points[second][first] += 1 - firsts;
    }
  }
  HeatMap map{"Agent", "Against", "Points won (%)"};
  for (std::size_t agent = 0; agent < count; ++agent) {
    map.rows.push_back(plan_.agents[agent].label);
    auto& values = map.values.emplace_back(count);
    for (std::size_t rival = 0; rival < count; ++rival) {
      const double played = points[agent][rival] + points[rival][agent];
      if (played > 0) values[rival] = 100 * points[agent][rival] / played;
    }
  }
  map.columns = map.rows;
  return map;
}

Figure Tournament::figure(std::span<const Record> records) const {
  const auto& topics = plan_.frameworks.topics();
  return {.title = plan_.name,
          .caption =
              fmt::format("{}: {} from each seat for each pair, on {}.", plan_.game.name(),
                          counted(plan_.settings.whole("games"), "game"),
                          topics.size() == 1 ? topics.front().name
                                             : fmt::format("each of {} frameworks", topics.size())),
          .heat_map = cross_table(records)};
}

std::vector<NamedTable> Tournament::tables(std::span<const Record> records) const {
  const Standings results = standings(records);
  ResultTable summary{
      {"agent", "rating", "rating_low", "rating_high", "points", "exploitability", "forfeits"}};
  for (const std::size_t agent : best_first(results)) {
    const auto& [rating, points, exploitability, forfeits] = results.agents[agent];
    summary.push_back({plan_.agents[agent].label, cell(rating.mean), cell(rating.low),
                       cell(rating.high), cell(points), cell(exploitability),
                       std::to_string(forfeits)});
  }
  ResultTable pairings{{"pro", "opp", "pro_wins", "opp_wins", "draws", "forfeits"}};
  ResultTable forfeits{{"pro", "opp", "framework", "game", "player", "reason"}};
  for (const Standings::Pairing& pairing : results.pairings) {
    const std::string& pro = plan_.agents[pairing.pro].label;
    const std::string& opp = plan_.agents[pairing.opp].label;
    pairings.push_back({pro, opp, std::to_string(pairing.wins[0]), std::to_string(pairing.wins[1]),
                        std::to_string(pairing.draws), std::to_string(pairing.forfeits.size())});
    for (const auto& [framework, game, player, reason] : pairing.forfeits) {
      forfeits.push_back(
          {pro, opp, framework, std::to_string(game), std::string(name_of(player)), reason});
    }
  }
  return {{"summary.csv", summary}, {"pairings.csv", pairings}, {"forfeits.csv", forfeits}};
}

ResultTable Tournament::overview(std::span<const Record> records) const {
  const Standings results = standings(records);
  const HeatMap cross = cross_table(records);
  const std::vector<std::size_t> order = best_first(results);
  const auto percent = [](std::optional<double> value, double scale) {
    return value ? fmt::format("{:.1f}", scale * *value) : "-";
  };
  ResultTable table{{"#", "agent", "rating", "95% interval", "exploitable %", "forfeits"}};
  for (const std::size_t agent : order) {
    const std::string rank = std::to_string(table.size());
    table.front().push_back("% v " + rank);
    const auto& [rating, points, exploitability, forfeits] = results.agents[agent];
    table.push_back({rank, plan_.agents[agent].label, cell(std::round(rating.mean)),
                     std::isnan(rating.low) ? "-"
                                            : fmt::format("[{}, {}]", cell(std::round(rating.low)),
                                                          cell(std::round(rating.high))),
                     percent(exploitability, 100), std::to_string(forfeits)});
    for (const std::size_t rival : order)
      table.back().push_back(percent(cross.values[agent][rival], 1));
  }
  return table;
}

}  // namespace arguarena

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

/// Many rounds are dealt at random into so many heaps, which are resampled in their place.
constexpr std::size_t most_heaps = 4096;

/// Counts a meeting's games, and adds each game's points to its round's heap.
void count_games(Standings& standings, std::array<std::size_t, 2> agents, const Record& record,
                 const Topic& topic, std::size_t first_round, std::vector<PointTable>& heaps) {
  std::size_t forfeit = 0;
  const std::vector<double>& forfeited = record.rows.at(1);
  for (std::size_t game = 0; game < record.rows[0].size(); ++game) {
    const std::size_t pro = agents[game % 2];
    const std::size_t opp = agents[1 - game % 2];
    const double points = record.rows[0][game];
    Standings::Pairing& pairing = pairing_of(standings, pro, opp);
    const Player loser = points == 0 ? Player::pro : Player::opp;
    ++(points == 0.5 ? pairing.draws : pairing.wins[seat_of(other(loser))]);
    if (forfeit < forfeited.size() && forfeited[forfeit] == static_cast<double>(game)) {
      pairing.forfeits.push_back({topic.name, game / 2 + 1, loser, record.texts.at(forfeit++)});
      ++standings.agents[loser == Player::pro ? pro : opp].forfeits;
    }
    const std::size_t round = first_round + game / 2;
    PointTable& heap = heaps[(heaps.size() < most_heaps ? round : mix(round)) % heaps.size()];
    heap[pro][opp] += points;
    heap[opp][pro] += 1 - points;
    standings.agents[pro].points += points;
    standings.agents[opp].points += 1 - points;
  }
}

}  // namespace

Standings Tournament::standings(const Records& records) const {
  const std::size_t count = plan_.agents.size();
  const std::size_t games = plan_.settings.whole("games");
  Standings standings{.agents = std::vector<Standings::Standing>(count)};
  for (std::size_t pro = 0; pro < count; ++pro) {
    for (std::size_t opp = 0; opp < count; ++opp) {
      if (opp != pro) standings.pairings.push_back({pro, opp});
    }
  }
  const std::size_t rounds = plan_.frameworks.topics().size() * games;
  std::vector heaps(std::min(rounds, most_heaps), PointTable(count, std::vector<double>(count)));
  std::vector<std::vector<double>> exploitabilities(count);
  for (std::size_t run = 0; run < records.size(); ++run) {
    const auto [first, second] = meeting_of(run);
    const Record record = records[run];
    if (first != second) {
      count_games(standings, {first, second}, record, topic_of(run), run / meetings_.size() * games,
                  heaps);
    } else if (!record.rows.empty()) {
      exploitabilities[first].push_back(record.rows[0].at(0));
    }
  }
  const std::vector<Estimate> ratings = rate_with_intervals(heaps, plan_.settings.whole("seed"));
  for (std::size_t agent = 0; agent < count; ++agent) {
    Standings::Standing& standing = standings.agents[agent];
    standing.rating = ratings[agent];
    standing.points /= static_cast<double>(2 * rounds * (count - 1));
    if (!exploitabilities[agent].empty())
      standing.exploitability = estimate_mean(exploitabilities[agent]).mean;
  }
  return standings;
}

HeatMap Tournament::cross_table(const Records& records) const {
  const std::size_t count = plan_.agents.size();
  PointTable points(count, std::vector<double>(count));
  for (std::size_t run = 0; run < records.size(); ++run) {
    const auto [first, second] = meeting_of(run);
    const Record record = records[run];
    if (first == second || record.rows.empty()) continue;
    for (std::size_t game = 0; game < record.rows[0].size(); ++game) {
      const double firsts = game % 2 == 0 ? record.rows[0][game] : 1 - record.rows[0][game];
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

Figure Tournament::figure(const Records& records) const {
  const auto& topics = plan_.frameworks.topics();
  return {.title = plan_.name,
          .caption =
              fmt::format("{}: {} from each seat for each pair, on {}.", plan_.game.name(),
                          counted(plan_.settings.whole("games"), "game"),
                          topics.size() == 1 ? topics.front().name
                                             : fmt::format("each of {} frameworks", topics.size())),
          .heat_map = cross_table(records)};
}

std::vector<CsvFile> Tournament::files(const Standings& results) const {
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
  return {CsvFile::of("summary.csv", summary), CsvFile::of("pairings.csv", pairings),
          CsvFile::of("forfeits.csv", forfeits)};
}

ResultTable Tournament::overview(const Standings& results, const Records& records) const {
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

Results Tournament::results(const Records& records, const Control& /*control*/) const {
  const Standings table = standings(records);
  Results made{figure(records), {}, files(table)};
  made.sections = {
      {"Standings",
       "Bradley–Terry ratings on the Elo scale, with 95% bootstrap intervals over whole "
       "openings. A column “% v N” gives the share of the points won against the agent "
       "in place N: the chance of beating it, with a draw as a half.",
       overview(table, records)}};
  return made;
}

}  // namespace arguarena

#include "core/neural/run.hpp"

namespace arguarena::neural {
namespace {

Extension where(const std::vector<Column>& columns, bool (Column::*holds)() const) {
  Extension found;
  for (Argument argument = 0; argument < columns.size(); ++argument) {
    if ((columns[argument].*holds)()) found.push_back(argument);
  }
  return found;
}

}  // namespace

Run::Run(const Graph& graph, Extension start, const Control& control)
    : set(std::move(start)), last(graph.size()) {
  Network network(graph);
  for (const Argument member : set) network.feed(member);
  while (true) {
    if (rounds.size() % 1024 == 0) control.check();
    Round& round = rounds.emplace_back(Round{network.pass()});
    for (const auto& [argument, column] : round.changes) {
      if (column.is_proponents() && !column.is_fed()) round.gained.push_back(argument);
      if (column.is_fed() && !column.is_proponents()) round.lost.push_back(argument);
      if (column.is_opponents() && !last[argument].is_opponents())
        round.opposed.push_back(argument);
    }
    advance(last, round);
    if (round.gained.empty() || !round.lost.empty()) return;
    for (const Argument argument : round.gained) network.feed(argument);
  }
}

std::vector<Column> Run::columns_after(std::size_t round_count) const {
  std::vector<Column> columns(last.size());
  for (const Round& round : std::span(rounds).first(round_count)) advance(columns, round);
  return columns;
}

void advance(std::vector<Column>& columns, const Round& round) {
  for (const auto& [argument, column] : round.changes) columns[argument] = column;
}

Extension proponent_in(const std::vector<Column>& columns) {
  return where(columns, &Column::is_proponents);
}

Extension opponent_in(const std::vector<Column>& columns) {
  return where(columns, &Column::is_opponents);
}

}  // namespace arguarena::neural

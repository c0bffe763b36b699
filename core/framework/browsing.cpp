#include "core/framework/browsing.hpp"

#include <algorithm>
#include <set>

#include "core/support/text.hpp"

namespace arguarena {

std::vector<Argument> neighbourhood(const Graph& graph, Argument centre, std::size_t most) {
  std::vector<Argument> found{centre};
  std::set<Argument> seen{centre};
  for (std::size_t next = 0; next < found.size() && found.size() < most; ++next) {
    const auto attackers = graph.attackers(found[next]);
    const auto targets = graph.targets(found[next]);
    const std::size_t turns = std::min(most, std::max(attackers.size(), targets.size()));
    for (std::size_t turn = 0; turn < turns; ++turn) {
      for (const auto side : {attackers, targets}) {
        if (turn < side.size() && found.size() < most && seen.insert(side[turn]).second) {
          found.push_back(side[turn]);
        }
      }
    }
  }
  return found;
}

std::vector<Argument> search(const Framework& framework, std::string_view text,
                             const Control& control) {
  const std::string wanted = lower_case(text);
  const auto holds = [&](std::string_view where) {
    return lower_case(where).find(wanted) != std::string::npos;
  };
  std::vector<Argument> found;
  const auto exact = framework.find(text);
  if (exact) found.push_back(*exact);
  for (const Argument argument : framework.graph().arguments()) {
    if (argument % 4096 == 0) control.report(1.0 * argument / framework.size());
    if (argument == exact) continue;
    if (holds(framework.name(argument)) || holds(framework.details(argument).text)) {
      found.push_back(argument);
    }
  }
  return found;
}

}  // namespace arguarena

#include "tests/bench/prob/problog.hpp"

#include <fmt/core.h>

namespace arguarena::bench {
namespace {

std::string fact(double probability, const std::string& atom) {
  return probability == 1 ? atom + ".\n" : fmt::format("{}::{}.\n", probability, atom);
}

/// Negation touches only facts, for ProbLog allows none inside a cycle.
std::string grounded_rules(const Graph& graph, Argument asked) {
  std::string rules =
      "met(Y,X) :- \\+att(Y,X).\n"
      "met(Y,X) :- \\+arg(Y).\n"
      "met(Y,X) :- out(Y).\n"
      "out(X) :- att(Y,X), in(Y).\n";
  for (const Argument argument : graph.arguments()) {
    rules += fmt::format("in({0}) :- arg({0})", argument);
    for (const Argument attacker : graph.attackers(argument)) {
      rules += fmt::format(", met({},{})", attacker, argument);
    }
    rules += ".\n";
  }
  return rules + fmt::format("query(in({})).\n", asked);
}

std::string set_rules(const probabilistic::Query& query) {
  std::string rules =
      "member(none) :- fail.\n"
      "attacked(X) :- att(Y,X), member(Y).\n"
      "threatened(X) :- att(Y,X), arg(Y), \\+attacked(Y).\n"
      "flawed :- member(X), \\+arg(X).\n"
      "flawed :- member(X), attacked(X).\n"
      "flawed :- member(X), threatened(X).\n";
  if (query.semantics == Semantics::complete) {
    rules += "flawed :- arg(X), \\+member(X), \\+threatened(X).\n";
  }
  for (const Argument member : query.arguments) rules += fmt::format("member({}).\n", member);
  return rules + "holds :- \\+flawed.\nquery(holds).\n";
}

}  // namespace

std::string problog_program(const Framework& framework, const probabilistic::Query& query) {
  std::string program;
  for (const Argument argument : framework.graph().arguments()) {
    program += fact(framework.details(argument).probability, fmt::format("arg({})", argument));
  }
  for (const Attack attack : framework.graph().attack_list()) {
    program += fact(framework.details(attack).probability,
                    fmt::format("att({},{})", attack.from, attack.to));
  }
  return program + (query.kind == probabilistic::Kind::set
                        ? set_rules(query)
                        : grounded_rules(framework.graph(), query.arguments.front()));
}

}  // namespace arguarena::bench

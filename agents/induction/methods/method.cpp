#include "agents/induction/methods/method.hpp"

#include <algorithm>

#include "agents/induction/learners/learner.hpp"
#include "agents/induction/methods/agent.hpp"
#include "agents/induction/methods/dagger.hpp"
#include "agents/induction/methods/verdict.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::induction {
namespace {

Model learn_model(const std::shared_ptr<Premises>& premises, std::span<const Row> rows,
                  const Conduct& conduct) {
  return {premises,
          learn_rules(conduct.learner, {*premises, conduct.control, conduct.min_support}, rows)};
}

Outcome pool(const std::shared_ptr<Premises>& premises, const Shares& shares,
             const Conduct& conduct) {
  Outcome outcome;
  std::vector<Row> rows;
  for (const std::vector<Row>& share : shares) {
    rows.insert(rows.end(), share.begin(), share.end());
    outcome.disclosed.push_back(share.size());
  }
  // In the table's order, the model does not depend on the split, and memory is read in order.
  std::vector<bool> taken(premises->data().size());
  for (const Row row : rows) taken[row] = true;
  rows = premises->data().all_rows();
  std::erase_if(rows, [&](Row row) { return !taken[row]; });
  outcome.models.push_back(learn_model(premises, rows, conduct));
  return outcome;
}

Outcome stay_apart(const std::shared_ptr<Premises>& premises, const Shares& shares,
                   const Conduct& conduct) {
  Outcome outcome{.disclosed = std::vector<std::size_t>(shares.size())};
  for (const std::vector<Row>& share : shares) {
    if (!share.empty()) outcome.models.push_back(learn_model(premises, share, conduct));
  }
  return outcome;
}

Outcome pool_telling_rows(const std::shared_ptr<Premises>& premises, const Shares& shares,
                          const Conduct& conduct) {
  Shares sent;
  for (const std::vector<Row>& share : shares) {
    sent.push_back(telling_rows(learn_model(premises, share, conduct).rules, *premises, share));
  }
  return pool(premises, sent, conduct);
}

Outcome argue(const std::shared_ptr<Premises>& premises, const Shares& shares,
              const Conduct& conduct) {
  const auto debate = std::make_shared<Debate>(premises, shares.size());
  std::vector<Agent> agents;
  for (const std::vector<Row>& share : shares) {
    agents.emplace_back(*debate, static_cast<AgentId>(agents.size()), share, conduct);
  }
  while (!debate->settled()) {
    conduct.control.check();
    debate->post(agents[debate->next_speaker()].speak());
  }
  agents.clear();
  return {{agreed_model(*debate)}, debate->disclosed(), debate};
}

}  // namespace

const Registry<MethodKind>& methods() {
  using enum Protocol::Objections;
  static const Registry<MethodKind> registry(
      "method",
      {
          {{"centralized", "One learner gets every row"}, {pool}},
          {{"individual", "Each agent learns alone; their mean is reported"}, {stay_apart}},
          {{"union", "The agents join their rules without arguing"}, {argue, {none}}},
          {{"dagger", "Each agent sends a few telling rows for each rule to one learner"},
           {pool_telling_rows}},
          {{"adi", "Each refuted rule gets one counter-example, until none is left"},
           {argue, {per_rule}}},
          {{"radi", "As adi, with one counter-example to an agent's rules as a whole"},
           {argue, {per_hypothesis}}},
          {{"radi-one-way", "The first agent learns; the others object, then adopt its rules"},
           {argue, {.objections = per_hypothesis, .one_way = true, .sends_uncovered = true}}},
          {{"amail",
            "For noisy data: only unreliable rules are attacked, by counter-rules first",
            {Parameter::number("tau", 0.8, 0.5, 1, "Least reliability of an acceptable rule")}},
           {argue, {.objections = to_unacceptable, .sends_uncovered = true}}},
      });
  return registry;
}

Spec default_method() {
  return methods().parse("radi-one-way");
}

bool has_debate(const Spec& method) {
  return methods()[method].run == argue;
}

void check_has_debate(const Spec& method) {
  if (has_debate(method)) return;
  std::vector<std::string> names = methods().names();
  std::erase_if(names, [](const std::string& name) { return methods()[name].run != argue; });
  throw InputError("agents do not take turns under " + quote(method.name()) +
                   "; choose from: " + join(names));
}

Protocol protocol_of(const Spec& method) {
  Protocol protocol = methods()[method].protocol;
  if (protocol.objections == Protocol::Objections::to_unacceptable) {
    protocol.tau = method.number("tau");
  }
  return protocol;
}

Outcome run_method(const Spec& method, const Spec& learner, std::shared_ptr<const Dataset> data,
                   const Shares& shares, std::uint32_t min_support, const Control& control) {
  const Conduct conduct{.learner = learner,
                        .protocol = protocol_of(method),
                        .min_support = min_support,
                        .control = control.quiet()};
  Outcome outcome =
      methods()[method].run(std::make_shared<Premises>(std::move(data)), shares, conduct);
  for (Model& model : outcome.models) {
    model.learner = learner.short_form();
    model.method = method.short_form();
  }
  return outcome;
}

}  // namespace arguarena::induction

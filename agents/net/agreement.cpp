#include "agents/net/agreement.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/induction/learners/learner.hpp"
#include "agents/induction/methods/agent.hpp"
#include "agents/induction/methods/method.hpp"
#include "agents/induction/methods/transcript.hpp"
#include "agents/induction/methods/verdict.hpp"
#include "agents/induction/rules/model_file.hpp"
#include "agents/induction/rules/rule_text.hpp"
#include "agents/net/wire.hpp"

namespace arguarena::net {

using namespace induction;

namespace {

void argue(Room& room, Debate& debate, const Terms& terms, const Conduct& conduct) {
  Agent agent(debate, room.self(), terms.rows.arguing, conduct);
  Wire wire(*terms.data, debate.premises(), room.agents());
  while (!debate.settled()) {
    conduct.control.check();
    const AgentId speaker = debate.next_speaker();
    if (speaker != room.self()) {
      room.hear(speaker, "turn",
                [&](const JsonValue& message) { debate.post(wire.read(message, speaker)); });
      continue;
    }
    debate.post(agent.speak());
    const std::size_t turns = debate.turns().size();
    room.say(wire.write(debate.turns().back()), fmt::format("Turn {}", turns),
             turn_lines(debate, turns - 1, all_exceptions));
  }
}

/// Each site has worked the model out for itself, so they check that it is the same.
void confirm(Room& room, const Model& model) {
  const std::string checksum = fmt::format("{:016x}", mix_text(0, model_json(model)));
  std::optional<AgentId> dissenter;
  room.go_round({{"type", "done"}, {"model", checksum}}, "Done",
                {"checksum of the agreed model: " + checksum},
                [&](AgentId agent, const JsonValue& message) {
                  if (message.at("model").string() != checksum) dissenter = agent;
                });
  if (dissenter) {
    throw PeerError(fmt::format("agent {} has arrived at another model", *dissenter + 1));
  }
}

}  // namespace

Agreement reach_agreement(Room& room, const Site& site, const Terms& terms,
                          const Control& control) {
  const auto debate =
      std::make_shared<Debate>(std::make_shared<Premises>(terms.data), room.agents());
  const std::vector<Row>& rows = terms.rows.arguing;
  argue(room, *debate, terms,
        {terms.learner, protocol_of(terms.method), site.min_support, most_rows(site, rows.size()),
         control});

  Agreement agreement{agreed_model(*debate), debate, room.self(), rows.size()};
  agreement.model.learner = terms.learner.short_form();
  agreement.model.method = terms.method.short_form();
  confirm(room, agreement.model);
  agreement.capped_here = std::ranges::any_of(
      debate->turns(), [&](const Turn& turn) { return turn.capped && turn.agent == room.self(); });
  agreement.train_accuracy = agreement.model.accuracy(rows);
  if (const std::vector<Row>& held_out = terms.rows.held_out; !held_out.empty()) {
    const Model own{debate->shared_premises(),
                    learn_rules(terms.learner, {debate->premises(), control}, rows)};
    agreement.holdout = {held_out.size(), agreement.model.accuracy(held_out),
                         own.accuracy(held_out)};
  }
  return agreement;
}

}  // namespace arguarena::net

#include "agents/net/peer.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

#include <fmt/chrono.h>

#include "agents/induction/learners/learner.hpp"
#include "agents/induction/methods/agent.hpp"
#include "agents/induction/methods/method.hpp"
#include "agents/induction/methods/transcript.hpp"
#include "agents/induction/methods/verdict.hpp"
#include "agents/induction/rules/model_file.hpp"
#include "agents/induction/rules/rule_text.hpp"
#include "agents/net/introductions.hpp"
#include "agents/net/wire.hpp"
#include "core/support/text.hpp"

namespace arguarena::net {

using namespace induction;

namespace {

/// Finds the owner's own mistakes before anyone is kept waiting.
void check_site(Site& site, const Meeting& meeting) {
  Schema schema = choose_schema(site.table, site.columns);
  for (auto* notes : {&site.table.notes, &schema.notes}) {
    std::ranges::for_each(std::exchange(*notes, {}), meeting.link.notify);
  }
  const Dataset data = make_dataset(site.table, schema);
  divide_rows(site, data);
  if (meeting.listens && !site.learner) site.learner = default_learner(data);
  if (meeting.listens && !site.method) site.method = default_method();
  if (site.learner) check_learner(*site.learner, data);
  if (site.method) check_has_debate(*site.method);
}

std::vector<Channel> open_channels(const Meeting& meeting) {
  std::vector<Channel> channels;
  if (!meeting.listens) {
    channels.push_back(Channel::connect(meeting.address, meeting.link));
    return channels;
  }
  Listener listener(meeting.address, meeting.link);
  meeting.link.notify(fmt::format("Listening on {} for {}.", listener.address().text(),
                                  counted(meeting.agents - 1, "peer")));
  while (channels.size() + 1 < meeting.agents) channels.push_back(listener.accept());
  return channels;
}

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

Agreement run_peer(Site site, const Meeting& meeting) {
  check_site(site, meeting);
  Record record(meeting.record);
  std::vector<Channel> channels = open_channels(meeting);
  std::vector<std::string> lines{
      fmt::format("from {}, with a cap of {}% and a minimum support of {}", site.table.name,
                  site.max_disclosure, site.min_support),
      "row numbers count the file's data rows, and are not sent"};
  for (const Channel& channel : channels) lines.push_back("to " + channel.name());
  if (channels.size() > 1)
    lines.emplace_back("what each peer says is also passed on to the others");
  record.add(fmt::format("== Sent in the debate of {:%F %T} UTC", fmt::gmtime(std::time(nullptr))),
             lines);

  Room room(std::move(channels), record);
  const Terms terms = meeting.listens ? introduce_as_listener(room, site, meeting.agents)
                                      : introduce_as_connector(room, site);
  std::ranges::for_each(terms.data->notes, meeting.link.notify);
  std::ranges::for_each(terms.notes, meeting.link.notify);
  const auto debate =
      std::make_shared<Debate>(std::make_shared<Premises>(terms.data), room.agents());
  const std::vector<Row>& rows = terms.rows.arguing;
  const Control& control = meeting.link.control;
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

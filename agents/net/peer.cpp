#include "agents/net/peer.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

#include <fmt/chrono.h>

#include "agents/induction/learners/learner.hpp"
#include "agents/induction/methods/method.hpp"
#include "core/support/text.hpp"

namespace arguarena::net {

using namespace induction;

namespace {

/// Finds the owner's own mistakes before anyone is kept waiting.
void check_site(Site& site, const Meeting& meeting) {
  Schema schema = offered_schema(site);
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

Channels open_channels(const Meeting& meeting) {
  Channels channels;
  if (!meeting.listens) {
    channels.push_back(TlsChannel::connect(meeting.address, meeting.link));
    return channels;
  }
  Listener listener(meeting.address, meeting.link);
  meeting.link.notify(fmt::format("Listening on {} for {}.", listener.address().text(),
                                  counted(meeting.agents - 1, "peer")));
  while (channels.size() + 1 < meeting.agents) channels.push_back(listener.accept());
  return channels;
}

}  // namespace

Agreement run_peer(Site site, const Meeting& meeting) {
  check_site(site, meeting);
  Record record(meeting.record);
  Channels channels = open_channels(meeting);
  std::vector<std::string> lines{
      fmt::format("from {}, with a cap of {}% and a minimum support of {}", site.table.name,
                  site.max_disclosure, site.min_support),
      "row numbers count the file's data rows, and are not sent"};
  for (const auto& channel : channels) lines.push_back("to " + channel->name());
  if (channels.size() > 1)
    lines.emplace_back("what each peer says is also passed on to the others");
  record.add(fmt::format("== Sent in the debate of {:%F %T} UTC", fmt::gmtime(std::time(nullptr))),
             lines);

  Room room(std::move(channels), record);
  const Terms terms = meeting.listens ? introduce_as_listener(room, site, meeting.agents)
                                      : introduce_as_connector(room, site);
  std::ranges::for_each(terms.data->notes, meeting.link.notify);
  std::ranges::for_each(terms.notes, meeting.link.notify);
  return reach_agreement(room, site, terms, meeting.link.control);
}

}  // namespace arguarena::net

#include "agents/net/introductions.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "agents/induction/learners/learner.hpp"
#include "agents/induction/methods/method.hpp"
#include "agents/net/columns.hpp"
#include "core/support/text.hpp"

namespace arguarena::net {

using namespace induction;

namespace {

/// What the listener decides.
struct Welcome {
  std::string learner;
  std::string method;
  std::string target;
  bool header = true;
  /// A hash of the sorts of relational data, and empty for a table.
  std::string sorts;
};

std::string sorts_of(const Table& table) {
  return table.ontology ? fmt::format("{:016x}", table.ontology->fingerprint()) : "";
}

Terms settle(Room& room, const Site& site, const Welcome& welcome, Schema schema) {
  Terms terms{learners().parse(welcome.learner), methods().parse(welcome.method)};
  schema.target->name = welcome.target;
  schema.notes.clear();  // The owner heard them before connecting.
  schema = share_columns(room, site.table, std::move(schema), terms.notes);
  terms.data = std::make_shared<Dataset>(make_dataset(site.table, schema));
  terms.data->has_header = welcome.header;
  terms.rows = divide_rows(site, *terms.data);
  compare_values(room, vocabularies(*terms.data, terms.rows.arguing, site.min_support),
                 terms.notes);
  return terms;
}

void check_welcome(Room& room, const Site& site, const Welcome& welcome) {
  const auto check = [&](const std::optional<Spec>& own, const std::string& given) {
    if (!own || own->full_form() == given) return;
    room.refuse(fmt::format("the listener chose {}, but agent {} accepts only {}", quote(given),
                            room.self() + 1, quote(own->full_form())));
  };
  check(site.learner, welcome.learner);
  check(site.method, welcome.method);
  if (welcome.sorts != sorts_of(site.table)) {
    room.refuse("the sites' data do not match: all need tables, or all the same sorts");
  }
  const auto target = site.table.find(welcome.target);
  const auto& excluded = site.columns.exclude;
  const auto is_target = [&](const std::string& name) { return site.table.at(name) == target; };
  if (!target || (!site.columns.target.empty() && !is_target(site.columns.target)) ||
      (!site.table.ontology && std::ranges::any_of(excluded, is_target))) {
    room.refuse(
        fmt::format("the sites' columns do not match: the listener's class is {}, and that "
                    "of agent {} is not; --class names it",
                    quote(welcome.target), room.self() + 1));
  }
}

}  // namespace

Terms introduce_as_listener(Room& room, const Site& site, std::size_t agents) {
  room.take_seat(0, agents);
  const Schema schema = offered_schema(site);
  const Welcome welcome{site.learner.value().full_form(), site.method.value().full_form(),
                        schema.target->name, site.table.has_header, sorts_of(site.table)};
  for (AgentId agent = 1; agent < agents; ++agent) {
    room.say({{"type", "welcome"},
              {"protocol", protocol_version},
              {"agents", agents},
              {"seat", agent},
              {"learner", welcome.learner},
              {"method", welcome.method},
              {"class", welcome.target},
              {"header", welcome.header},
              {"sorts", welcome.sorts}},
             fmt::format("Welcome to agent {} of {}", agent + 1, agents),
             {fmt::format("learner {}, method {}, class column {}", welcome.learner, welcome.method,
                          welcome.target)},
             agent);
  }
  return settle(room, site, welcome, schema);
}

Terms introduce_as_connector(Room& room, const Site& site) {
  room.take_seat(1, 2);
  Welcome welcome;
  std::uint64_t version = 0;
  room.hear(0, "welcome", [&](const JsonValue& message) {
    version = message.at("protocol").whole();
    if (version != protocol_version) return;
    const std::size_t agents = message.at("agents").whole(2, max_agents);
    room.take_seat(message.at("seat").whole(1, agents - 1), agents);
    welcome = {learners().parse(message.at("learner").string()).full_form(),
               methods().parse(message.at("method").string()).full_form(),
               message.at("class").string(), message.at("header").boolean(),
               message.at("sorts").string()};
    check_has_debate(methods().parse(welcome.method));
  });
  if (version != protocol_version) {
    room.refuse(fmt::format("the listener speaks version {} of the protocol, and another site {}",
                            version, protocol_version));
  }
  check_welcome(room, site, welcome);
  // A column that stays at home must not leave because the listener calls it the class.
  const Schema usual = offered_schema(site);
  const std::size_t target = site.table.at(welcome.target);
  if (usual.target->column != target &&
      std::ranges::count(usual.attributes, target, &Schema::Use::column) == 0) {
    room.refuse("the listener's class is a column that another site keeps at home");
  }
  Terms terms = settle(room, site, welcome, offered_schema(site, welcome.target));
  if (usual.target->column != target) {
    terms.notes.push_back("The class is " + quote(welcome.target) + ", as the listener says.");
  }
  return terms;
}

}  // namespace arguarena::net

// The peer protocol after decryption. An input is "ROLE\fMESSAGE\fMESSAGE...": all that one site
// hears. Whatever that is, the site must keep the promises of docs/peers.md.
#include <algorithm>
#include <array>
#include <deque>

#include <nlohmann/json.hpp>

#include "agents/induction/learners/learner.hpp"
#include "agents/induction/methods/method.hpp"
#include "agents/net/agreement.hpp"
#include "core/support/text.hpp"
#include "tests/fuzz/samples.hpp"
#include "tests/fuzz/target.hpp"

namespace arguarena::fuzz {
namespace {

using namespace induction;
using Messages = std::vector<std::string>;

/// Plays prepared messages, and keeps what is sent.
class Script final : public net::Channel {
 public:
  Script(std::span<const std::string> heard, Messages& sent) : heard_(heard), sent_(sent) {}

  void send(std::string_view message) override { sent_.emplace_back(message); }
  std::string receive() override {
    if (next_ == heard_.size()) throw net::PeerError("the script has ended");
    return heard_[next_++];
  }
  std::string name() const override { return "the script"; }

 private:
  std::span<const std::string> heard_;
  Messages& sent_;
  std::size_t next_ = 0;
};

/// A role is the letter 'a' plus twice the position of its choice here, plus one for a connector.
constexpr std::array<std::pair<const char*, const char*>, 6> choices{{{"tree", "radi-one-way"},
                                                                      {"id3", "adi"},
                                                                      {"cn2", "radi"},
                                                                      {"cn2", "amail"},
                                                                      {"tree", "union"},
                                                                      {"indie", "radi"}}};

/// Values that must stay at home start with "Secret", and those that only one row has with "Rare".
std::string table_of(bool listens) {
  Random random(listens ? 1 : 2);
  std::string text = "patient_id,town,sky,wind,play\n";
  for (int row = 0; row < 14; ++row) {
    const std::uint32_t sky = random.below(3);
    const std::uint32_t wind = random.below(4);
    text += "Secret" + std::to_string(row) + ",Secret," +
            (row == 0 ? std::string(listens ? "RareA" : "RareB") : "s" + std::to_string(sky)) +
            "," + std::to_string(wind) +
            ((sky == 0) != (wind > (listens ? 1U : 0U)) ? ",yes\n" : ",no\n");
  }
  return text;
}

net::Site site_of(std::size_t role) {
  const auto [learner, method] = choices.at(role / 2);
  const bool listens = role % 2 == 0;
  const bool relational = learners()[learner].relational;
  net::Site site{
      read_table(Input::from_text(relational ? std::string(trains) : table_of(listens), "t"))};
  site.columns.exclude = {relational ? "length" : "town"};
  site.max_disclosure = 40;
  site.min_support = 2;
  if (listens) {
    site.learner = learners().parse(learner);
    site.method = methods().parse(method);
  }
  return site;
}

const net::Site& site_for(std::size_t role) {
  static std::deque<net::Site> sites;
  while (sites.size() <= role) sites.push_back(site_of(sites.size()));
  return sites[role];
}

/// What the site sends, and why it failed if it did.
std::pair<Messages, std::optional<std::string>> meet(std::size_t role,
                                                     std::span<const std::string> heard) {
  static net::Record record("/dev/null");
  const net::Site& site = site_for(role);
  Messages sent;
  net::Channels channels;
  channels.push_back(std::make_unique<Script>(heard, sent));
  net::Room room(std::move(channels), record);
  try {
    reach_agreement(
        room, site,
        role % 2 == 0 ? introduce_as_listener(room, site, 2) : introduce_as_connector(room, site),
        {});
  } catch (const net::PeerError& error) {
    return {sent, error.what()};
  } catch (const InputError& error) {
    return {sent, error.what()};
  }
  return {sent, std::nullopt};
}

void check_sent(const net::Site& site, const Messages& sent, const std::string& heard) {
  // Escapes could spell anything, and a site may repeat what it was told.
  const auto keeps = [&](const std::string& text, const char* word) {
    return text.find(word) == std::string::npos || heard.find(word) != std::string::npos ||
           heard.find("\\u") != std::string::npos;
  };
  std::size_t rows = 0;
  for (const std::string& text : sent) {
    require(keeps(text, "Secret") && keeps(text, "\"length\""), "what is left out stays at home");
    nlohmann::json message = nlohmann::json::parse(text);
    std::vector<nlohmann::json> rules(message["asserted"].begin(), message["asserted"].end());
    for (nlohmann::json& objection : message["objections"]) {
      rows += objection.erase("example");
      if (objection.contains("counter_rule")) rules.push_back(objection["counter_rule"]);
    }
    for (const nlohmann::json& rule : rules) {
      require(rule.at("support") >= site.min_support, "every rule has the minimum support");
    }
    require(keeps(message.dump(), site.learner ? "RareA" : "RareB"),
            "a rare value leaves only in a counter-example");
  }
  require(rows <= most_rows(site, site.table.size()), "no more rows leave than the cap allows");
}

void run(const std::string& bytes) {
  const Messages parts = parts_of(bytes, 1);
  const std::size_t role = static_cast<unsigned char>(parts[0][0] - 'a') % (2 * choices.size());
  const auto [sent, failure] = meet(role, std::span(parts).subspan(1));
  check_sent(site_for(role), sent, bytes);
  if (failure) throw InputError(*failure);
}

/// Whole meetings of two honest sites. Each is run again on what the other has said so far.
Seeds seeds() {
  Seeds made;
  for (std::size_t role = 0; role < 2 * choices.size(); role += 2) {
    Messages by_listener;
    Messages by_connector;
    for (std::optional<std::size_t> before; before != by_listener.size();) {
      before = by_listener.size();
      by_listener = meet(role, by_connector).first;
      by_connector = meet(role + 1, by_listener).first;
    }
    made.push_back(std::string{static_cast<char>('a' + role), '\f'} + join(by_connector, "\f"));
    made.push_back(std::string{static_cast<char>('b' + role), '\f'} + join(by_listener, "\f"));
  }
  return made;
}

const Target peers("peers", seeds, run);

}  // namespace
}  // namespace arguarena::fuzz

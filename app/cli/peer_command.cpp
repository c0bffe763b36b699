#include <nlohmann/json.hpp>

#include "agents/induction/learners/learner.hpp"
#include "agents/induction/methods/method.hpp"
#include "agents/induction/rules/rule_text.hpp"
#include "agents/net/peer.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/outputs.hpp"
#include "app/cli/table_options.hpp"
#include "experiments/induction/confusion.hpp"
#include "experiments/induction/keepsakes.hpp"

namespace arguarena::cli {
namespace {

using induction::percent_text;

struct PeerOptions {
  std::string file;
  std::string listen;
  std::string connect;
  std::string key;
  std::optional<double> max_disclosure;
  std::string holdout;
  std::string learner;
  std::string method;
  std::string record;
  TableOptions table;
  net::Site site;
  net::Meeting meeting;
  induction::Keepsakes keepsakes;
  bool dry_run = false;
  bool json = false;
};

net::Site make_site(const PeerOptions& options) {
  net::Site site = options.site;
  site.columns = options.table.choices();
  site.max_disclosure = options.max_disclosure.value_or(0);
  if (!options.learner.empty()) site.learner = induction::learners().parse(options.learner);
  if (!options.method.empty()) site.method = induction::methods().parse(options.method);
  std::vector<std::filesystem::path> files{options.file};
  if (const auto percent = parse_number(options.holdout)) {
    if (*percent <= 0 || *percent >= 100) {
      throw InputError("--holdout is a file, or a percentage above 0 and below 100");
    }
    site.holdout = *percent;
  } else if (!options.holdout.empty()) {
    files.emplace_back(options.holdout);
  }
  site.table = induction::load_table(files, options.table.header());
  return site;
}

void run_dry(const PeerOptions& options) {
  const net::Site site = make_site(options);
  const net::Forecast forecast =
      net::forecast(site, options.meeting.agents, LongWork("Estimating").control());
  note_all(forecast.notes);
  if (options.json) {
    return print(json_text({{"class", forecast.target},
                            {"columns", forecast.leaving},
                            {"kept_at_home", forecast.staying},
                            {"learner", forecast.learner},
                            {"method", forecast.method},
                            {"rows", forecast.rows},
                            {"estimated_disclosed_percent",
                             {{"listener", forecast.percent_as_listener},
                              {"connector", forecast.percent_as_connector}}}}));
  }
  print(fmt::format("Dry run: nothing is sent.\nColumns that would leave: {}, and the class {}\n",
                    induction::on_one_line(join(forecast.leaving)), quote(forecast.target)));
  print(fmt::format("Estimated disclosure of {}, by {} with {}:\n", counted(forecast.rows, "row"),
                    forecast.learner, forecast.method));
  const auto print_role = [&](std::string_view role, double percent, bool rules) {
    const bool over = options.max_disclosure && percent > *options.max_disclosure;
    print(fmt::format("  as {}: about {}% of the rows{}, and {}\n", role, percent_text(percent),
                      over ? " (the cap would stop it first)" : "",
                      rules ? "its rules" : "no rules"));
  };
  if (options.connect.empty()) print_role("the listener", forecast.percent_as_listener, true);
  if (options.listen.empty()) {
    print_role("a connector", forecast.percent_as_connector, forecast.connector_sends_rules);
  }
  print(
      "The estimate comes from debates among parts of this table. Peers with other kinds of rows\n"
      "draw out more.\n");
}

std::filesystem::path record_path(const PeerOptions& options) {
  if (!options.record.empty()) return options.record;
  std::filesystem::path model = options.keepsakes.model;
  return (model.empty() ? std::filesystem::path(options.file).filename() : model)
      .replace_extension(".record.txt");
}

void print_agreement(const net::Agreement& agreement, const std::string& record, bool json) {
  const induction::Model& model = agreement.model;
  const double percent =
      100.0 * static_cast<double>(agreement.disclosed()) / static_cast<double>(agreement.rows);
  const auto& holdout = agreement.holdout;
  if (json) {
    Json document{{"agent", agreement.self + 1},
                  {"agents", agreement.debate->agents()},
                  {"learner", model.learner},
                  {"method", model.method},
                  {"rules", model.rules.size()},
                  {"capped", model.capped},
                  {"rows", agreement.rows},
                  {"disclosed", agreement.disclosed()},
                  {"disclosed_percent", percent},
                  {"train_accuracy", agreement.train_accuracy},
                  {"record", record}};
    if (holdout) {
      document["holdout"] = {{"rows", holdout->rows},
                             {"agreed_accuracy", holdout->agreed_accuracy},
                             {"own_accuracy", holdout->own_accuracy}};
    }
    return print(json_text(document));
  }
  print(fmt::format("{} agreed on {}, by {} with {}, in {}.\n",
                    counted(agreement.debate->agents(), "agent"),
                    counted(model.rules.size(), "rule"), model.learner, model.method,
                    counted(agreement.debate->turns().size(), "turn")));
  if (model.capped) {
    print(fmt::format("The model is capped: {} had objections beyond its --max-disclosure.\n",
                      agreement.capped_here ? "this site" : "another site"));
  }
  print(
      fmt::format("This site disclosed {} of {} ({}%); {} lists all that it sent.\n"
                  "Accuracy on those {}: {}%\n",
                  agreement.disclosed(), counted(agreement.rows, "row"), percent_text(percent),
                  record, counted(agreement.rows, "row"), percent_text(agreement.train_accuracy)));
  if (!holdout) return;
  print(fmt::format("Accuracy on {} held out: {}% for the agreed model, {}% for this site's own\n",
                    counted(holdout->rows, "row"), percent_text(holdout->agreed_accuracy),
                    percent_text(holdout->own_accuracy)));
}

void run_peer(const PeerOptions& options) {
  if (options.dry_run) return run_dry(options);
  if (!options.max_disclosure) {
    throw InputError(
        "--max-disclosure is required: the percentage of this site's rows that may be "
        "sent. --dry-run estimates what a debate would need");
  }
  if (options.listen.empty() == options.connect.empty()) {
    throw InputError("give either --listen or --connect");
  }
  if (options.key.empty()) throw InputError("--key is required: a file with the shared secret");
  net::Meeting meeting = options.meeting;
  meeting.listens = !options.listen.empty();
  meeting.address = net::Address::parse(meeting.listens ? options.listen : options.connect);
  meeting.record = record_path(options);
  meeting.link.key = net::read_key(options.key);
  meeting.link.notify = note;
  check_outputs(options.keepsakes.files_and(meeting.record.string()),
                {options.file, options.key, options.holdout});
  net::Site site = make_site(options);
  const LongWork work("Arguing");
  meeting.link.control = work.control().quiet();
  const net::Agreement agreement = net::run_peer(std::move(site), meeting);
  options.keepsakes.save(agreement.model, agreement.debate.get());
  print_agreement(agreement, meeting.record.string(), options.json);
}

}  // namespace

Command peer_command() {
  Command command{"peer", "Argue as one agent with others over the network, to agree on a model"};
  auto& options = command.runs(run_peer);
  command.add("DATA", options.file, "This site's examples").required();
  command.add("--listen", options.listen, "Wait for the others here; a bare port is loopback only")
      .shown_as("[HOST:]PORT");
  command.add("--connect", options.connect, "Join the listener there").shown_as("[HOST:]PORT");
  command.add("--key", options.key, "The shared secret, of 16 bytes or more").shown_as("FILE");
  command
      .add("--max-disclosure", options.max_disclosure,
           "Required: the most of this site's rows that may be sent, verbatim")
      .range(0, 100)
      .shown_as("PERCENT");
  command.add("--min-support", options.site.min_support, "Send no rule that rests on fewer rows")
      .range(1, 1e9);
  command.add("--dry-run", options.dry_run, "List what would leave, and connect to nobody");
  command
      .add("--holdout", options.holdout,
           "Rows to keep out of the debate, to score the agreed model and this site's own")
      .shown_as("PERCENT|FILE");
  command
      .add("--record", options.record,
           "Add all that is sent to this file (default: named after MODEL or DATA, .record.txt)")
      .shown_as("FILE");
  command.add("--agents", options.meeting.agents, "Number of sites, the listener included")
      .range(2, induction::max_agents);
  command
      .add("--learner", options.learner,
           "The listener's choice (default: tree, or indie); others accept only what they name")
      .shown_as("L");
  command
      .add("--method", options.method,
           "Likewise: union, adi, radi, radi-one-way (the default) or amail")
      .shown_as("M");
  command
      .add("--timeout", options.meeting.link.timeout,
           "Longest wait for the peers, and for each message")
      .range(0.1, 1e7)
      .shown_as("SECONDS");
  command.add("--seed", options.site.seed, "Seed of the rows' order and of the holdout");
  options.table.add_to(command);
  add_keepsakes(command, options.keepsakes);
  command.add("--json", options.json, "Print the result as JSON");
  command.more_help = [] {
    return "Counter-examples are sent verbatim, and there is no formal privacy guarantee.\n";
  };
  return command;
}

}  // namespace arguarena::cli

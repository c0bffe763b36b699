#include "agents/aba/acting/sources.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "agents/net/child_process.hpp"
#include "core/aba/logic/reader.hpp"
#include "core/support/json_reader.hpp"
#include "core/support/json_writer.hpp"
#include "core/support/text.hpp"

namespace arguarena::aba {
namespace {

constexpr int protocol_version = 1;

Answer read_reply(const std::string& line) {
  try {
    const Input input = Input::from_text(line, "reply");
    const JsonValue reply = JsonValue::parse(input);
    const JsonValue& observed = reply.at("observed");
    return observed.kind() == JsonValue::Kind::null ? Answer() : observed.boolean();
  } catch (const InputError&) {
    throw ChildFailure(fmt::format(
        R"(replied {}, where {{"observed": true, false or null}} was due)", quote(line)));
  }
}

Source program_source(const Spec& spec, const Source& /*person*/) {
  ChildProcess::check_command(spec.text("command"));
  // It starts with the first question, for there may be none.
  return [spec, child = std::shared_ptr<ChildProcess>()](const Question& question,
                                                         const Control& control) mutable {
    const std::string& command = spec.text("command");
    if (!child) child = std::make_shared<ChildProcess>(command, spec.number("timeout"));
    const Json message{{"type", "question"},
                       {"protocol", protocol_version},
                       {"assumption", question.assumption},
                       {"contraries", question.contraries},
                       {"claims", question.claims}};
    try {
      child->write_line(message.dump(-1, ' ', false, Json::error_handler_t::replace));
      return read_reply(child->read_line(control));
    } catch (const ChildFailure& failure) {
      child->kill();
      throw ChildFailure(fmt::format("asked about {}, the program {} {}", question.assumption,
                                     quote(command), failure.what()));
    }
  };
}

}  // namespace

const Registry<SourceMaker>& sources() {
  static const Registry<SourceMaker> registry(
      "source", {{{"file",
                   "A list of facts, written file:PATH",
                   {{"path", "The facts", Parameter::Kind::file}}},
                  [](const Spec& spec, const Source&) {
                    return record_source(Input::open(spec.text("path")));
                  }},
                 {{"human", "You, at the keyboard"},
                  [](const Spec&, const Source& person) { return person; }},
                 {{"exec",
                   "An outside program that speaks JSON lines, written exec:COMMAND",
                   {{"command", "The program, and any arguments", Parameter::Kind::program},
                    Parameter::number("timeout", 10, 0.001, 86'400, "Seconds for an answer")}},
                  program_source}});
  return registry;
}

Source make_source(std::string_view text, const Source& person) {
  const std::size_t colon = std::min(text.find(':'), text.size());
  const std::string_view rest = text.substr(std::min(colon + 1, text.size()));
  Spec spec(sources().find(trim(text.substr(0, colon))));
  const std::vector<Parameter>& parameters = spec.entry().parameters;
  const auto is_first_key = [&](const Parameter& each) {
    return rest.starts_with(each.name + '=');
  };
  if (rest.empty() || parameters.empty() || std::ranges::any_of(parameters, is_first_key)) {
    spec = sources().parse(text);
  } else if (rest.find(",timeout=") != std::string_view::npos) {
    spec = sources().parse(fmt::format("{}:{}={}", spec.name(), parameters[0].name, rest));
  } else {
    spec.set(parameters[0].name, rest);
  }
  return sources()[spec](spec, person);
}

Source record_source(const Input& input) {
  const Program record = read_program({input});
  std::map<std::string, const char*> facts;
  for (const auto* clauses : {&record.rules, &record.assumptions, &record.contraries,
                              &record.actionables, &record.positives, &record.negatives}) {
    for (const Clause& clause : *clauses) {
      if (clauses != &record.rules || !clause.body.empty() || !clause.tests.empty() ||
          !clause.head.is_ground()) {
        record.fail(clause.place, "a record holds only facts, such as voted(nixon,pro_war).");
      }
      facts.emplace(record.symbols.text(clause.head), clause.place.position);
    }
  }
  return [input, facts](const Question& question, const Control& /*control*/) -> Answer {
    const bool is_listed = facts.contains(question.assumption);
    for (const std::string& contrary : question.contraries) {
      if (!facts.contains(contrary)) continue;
      if (!is_listed) return false;
      input.fail(facts.at(contrary), fmt::format("the record holds both {} and its contrary {}",
                                                 question.assumption, contrary));
    }
    return is_listed ? Answer(true) : Answer();
  };
}

void consult(Agent& agent, const Source& source, const Control& control) {
  while (const auto question = agent.next_question()) agent.observe(source(*question, control));
}

}  // namespace arguarena::aba

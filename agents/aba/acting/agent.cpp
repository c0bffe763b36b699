#include "agents/aba/acting/agent.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/aba/logic/reader.hpp"
#include "core/aba/solving/reasoner.hpp"
#include "core/support/text.hpp"

namespace arguarena::aba {
namespace {

Learnt learn_story(const Story& story, const Control& control) {
  Program program = read_program(story.background);
  if (story.examples) read_examples(program, *story.examples);
  if (program.positives.empty() && program.negatives.empty()) return {program, extent_of(program)};
  return learn(program, Caution::every_extension, control);
}

bool has_fitting_extension(const Grounding& grounding, const Control& control) {
  return Reasoner(grounding.framework, control).stable(grounding.examples).has_value();
}

}  // namespace

std::string_view name_of(Answer answer) {
  if (!answer) return "unknown";
  return *answer ? "yes" : "no";
}

std::string ConflictReport::title() const {
  return fmt::format("A conflict{}{} has {}", cases.empty() ? "" : " over ", abridged(cases),
                     counted(repairs.size(), "repair"));
}

Agent::Agent(Story story, const Control& control)
    : story_(std::move(story)), learnt_(learn_story(story_, control)) {
  meet_cases(control);
  if (!has_fitting_extension(grounding_, control)) return;
  inquiry_.emplace(grounding_.framework, grounding_.examples, claims_, control);
  // Of equally good questions, one about a claim's own individual is the natural one.
  Marks in_claims(merged_.symbols.constant_count());
  for (const Atom claim : claims_) {
    for (const auto constant : grounding_.atoms.arguments(claim)) in_claims[constant] = 1;
  }
  askable_ = grounding_.actionable;
  std::ranges::sort(askable_, {}, [&](Atom atom) {
    const auto is_named = [&](auto constant) { return in_claims[constant] != 0; };
    return std::pair(std::ranges::none_of(grounding_.atoms.arguments(atom), is_named), atom);
  });
}

void Agent::meet_cases(const Control& control) {
  Program& program = learnt_.program;
  const std::pair learnt(learnt_.background.rules, program.rules.size());
  for (const Input& input : story_.cases) read_into(program, input);
  std::vector<Pattern> wanted = read_claims(program, story_.claims);
  const auto claims = static_cast<std::ptrdiff_t>(wanted.size());
  grounding_ = ground(program, {wanted}, control);
  if (!has_fitting_extension(grounding_, control)) {
    conflicts_ = find_conflicts(program, learnt, story_.reach, learnt_.trace, control)
                     .value_or(std::vector<Conflict>{});
  }
  learnt_rules_ = learnt_.rules();
  learnt_rules_.resize(learnt.second - learnt.first);  // The cases follow them.
  merged_ = program;
  if (!conflicts_.empty()) {
    std::ranges::copy(apply_as_candidates(conflicts_, merged_), std::back_inserter(wanted));
    grounding_ = ground(merged_, {wanted}, control);
  }
  for (const Atom claim : std::span(grounding_.wanted).first(claims)) {
    if (std::ranges::count(claims_, claim) == 0) claims_.push_back(claim);
  }
  selectors_.assign(grounding_.wanted.begin() + claims, grounding_.wanted.end());
}

std::string Agent::text(Atom atom) const {
  return merged_.symbols.text(grounding_.atoms.pattern(atom));
}

std::optional<Question> Agent::next_question() {
  const auto choice = inquiry_ ? inquiry_->best_question(claims_, askable_) : std::nullopt;
  if (!choice) return std::nullopt;
  pending_ = choice->assumption;
  Question question{text(*pending_)};
  for (const Atom contrary : grounding_.framework.contraries(*pending_)) {
    question.contraries.push_back(text(contrary));
  }
  for (const Atom claim : choice->claims) question.claims.push_back(text(claim));
  return question;
}

void Agent::observe(Answer answer) {
  const Atom assumption = std::exchange(pending_, std::nullopt).value();
  std::erase(askable_, assumption);
  asked_.push_back(assumption);
  actions_.push_back({text(assumption), answer});
  if (answer) inquiry_->observe(assumption, *answer);
}

std::vector<Marks> Agent::standing() {
  std::vector<Marks> marks;
  auto selector = selectors_.begin();
  for (const Conflict& conflict : conflicts_) {
    for (std::uint8_t& mark : marks.emplace_back(conflict.repairs.size())) {
      mark = inquiry_ && inquiry_->status(*selector++) != Truth::no ? 1 : 0;
    }
  }
  return marks;
}

std::vector<ConflictReport> Agent::conflicts() {
  std::vector<ConflictReport> reports;
  for (const Marks& stands : standing()) {
    const Conflict& conflict = conflicts_[reports.size()];
    ConflictReport& report = reports.emplace_back(ConflictReport{conflict.cases});
    for (const Repair& repair : conflict.repairs) {
      std::vector<std::string> rules;
      rules.reserve(repair.rules.size());
      for (const Clause& rule : repair.rules) rules.push_back(merged_.symbols.text(rule));
      report.repairs.push_back({join(rules, " "), stands[report.repairs.size()] != 0});
    }
  }
  return reports;
}

std::string Agent::reason_for_doubt(Atom claim) const {
  if (!inquiry_) {
    return "with these cases no stable extension fits, and no learnt or defeasible rule is to "
           "blame";
  }
  std::vector<std::string> unknown;
  for (std::size_t index = 0; index < asked_.size(); ++index) {
    if (!actions_[index].observed && inquiry_->are_linked(claim, asked_[index])) {
      unknown.push_back(actions_[index].assumption);
    }
  }
  if (unknown.empty()) return "the extensions disagree, and no actionable assumption decides it";
  return "the extensions disagree, and the source does not know about " + abridged(unknown);
}

std::vector<Conclusion> Agent::conclusions() {
  std::vector<Conclusion> found;
  for (const Atom claim : claims_) {
    const Truth truth = inquiry_ ? inquiry_->status(claim) : Truth::open;
    found.push_back(truth == Truth::open
                        ? Conclusion{text(claim), "undecided", reason_for_doubt(claim)}
                        : Conclusion{text(claim), truth == Truth::yes ? "accepted" : "rejected"});
  }
  return found;
}

std::string Agent::framework_text() {
  Program program = learnt_.program;
  // What has a place comes from a file, and is saved as that file's text.
  for (auto* clauses : {&program.rules, &program.assumptions, &program.contraries}) {
    std::erase_if(*clauses, [](const Clause& clause) { return clause.place.position != nullptr; });
  }
  std::vector<Conflict> remaining;
  for (const Marks& stands : standing()) {
    const Conflict& conflict = conflicts_[remaining.size()];
    std::vector<Repair>& repairs = remaining.emplace_back().repairs;
    for (std::size_t index = 0; index < stands.size(); ++index) {
      if (stands[index] != 0) repairs.push_back(conflict.repairs[index]);
    }
  }
  if (std::ranges::all_of(remaining, [](const auto& each) { return each.repairs.size() == 1; })) {
    for (const Conflict& conflict : remaining) apply(conflict.repairs[0], program);
  } else {
    apply_as_candidates(remaining, program);
  }
  std::string statements = statements_after(program, {});
  for (std::size_t index = 0; index < asked_.size(); ++index) {
    const auto& [assumption, observed] = actions_[index];
    if (!observed) continue;
    // An assumption that derives its own contrary is in no extension.
    const std::string contrary = text(grounding_.framework.contraries(asked_[index])[0]);
    statements += *observed
                      ? fmt::format("{}.  % Observed.\n", assumption)
                      : fmt::format("{} :- {}.  % Observed not to hold.\n", contrary, assumption);
  }
  std::vector<Input> files = story_.background;
  files.insert(files.end(), story_.cases.begin(), story_.cases.end());
  return saved_text(files, "Learnt, repaired and observed.", statements);
}

}  // namespace arguarena::aba

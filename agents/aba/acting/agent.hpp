#pragma once

#include <memory>

#include "agents/aba/acting/inquiry.hpp"
#include "agents/aba/acting/repairs.hpp"
#include "core/aba/logic/grounder.hpp"

namespace arguarena::aba {

struct Story {
  std::vector<Input> background;
  /// It may be absent where the background holds the examples.
  std::optional<Input> examples;
  /// What the agent meets after it has learnt.
  std::vector<Input> cases;
  std::vector<std::string> claims;
  Reach reach = Reach::general;
};

struct Question {
  std::string assumption;
  std::vector<std::string> contraries;
  /// The undecided claims that the answer may help to decide.
  std::vector<std::string> claims;
};

/// Yes, no or, where absent, unknown.
using Answer = std::optional<bool>;
std::string_view name_of(Answer answer);

struct Action {
  std::string assumption;
  Answer observed;
};

struct Conclusion {
  std::string claim;
  /// "accepted", "rejected" or "undecided".
  std::string_view status;
  /// Why it is undecided.
  std::string reason;
};

/// A conflict, told in words.
struct ConflictReport {
  struct Candidate {
    std::string rules;
    /// Whether some extension under it agrees with all that was observed.
    bool stands;
  };

  std::vector<std::string> cases;
  std::vector<Candidate> repairs;

  /// Such as "A conflict over nixon has 2 repairs".
  std::string title() const;
};

/// Learns, meets new cases, and keeps each way to repair what they break. Then it asks until the
/// claims are decided, or no answer could decide them.
///
///     Agent agent(story);
///     while (const auto question = agent.next_question()) agent.observe(source(*question));
class Agent {
 public:
  /// Throws NoSolution where the examples cannot be learnt.
  explicit Agent(Story story, const Control& control = {});
  Agent(const Agent&) = delete;
  Agent& operator=(const Agent&) = delete;

  std::optional<Question> next_question();
  /// Takes the answer to the last question.
  void observe(Answer answer);

  const Trace& trace() const { return learnt_.trace; }
  /// The learnt rules, with any assumption that a conflict gave them.
  const std::vector<std::string>& learnt_rules() const { return learnt_rules_; }
  const std::vector<Action>& actions() const { return actions_; }
  std::vector<ConflictReport> conflicts();
  std::vector<Conclusion> conclusions();
  /// The background, the cases, what was learnt, the repairs that stand, and the observations.
  std::string framework_text();

 private:
  void meet_cases(const Control& control);
  std::string text(Atom atom) const;
  std::string reason_for_doubt(Atom claim) const;
  /// For each conflict, whether each of its repairs stands.
  std::vector<Marks> standing();

  Story story_;
  Learnt learnt_;
  std::vector<std::string> learnt_rules_;
  std::vector<Conflict> conflicts_;
  /// The same program with every repair as a candidate.
  Program merged_;
  Grounding grounding_;
  std::vector<Atom> claims_;
  std::vector<Atom> selectors_;
  std::vector<Atom> askable_;
  /// Absent where no extension could be restored.
  std::optional<Inquiry> inquiry_;
  std::optional<Atom> pending_;
  std::vector<Atom> asked_;
  std::vector<Action> actions_;
};

}  // namespace arguarena::aba

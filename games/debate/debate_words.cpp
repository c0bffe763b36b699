#include <fmt/core.h>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "games/debate/debate.hpp"

namespace arguarena {

Entry Debate::entry() {
  return {"debate",
          "Assert, ask, challenge and withdraw propositions of a knowledge base",
          {Parameter::whole("moves", 40, 2, 100'000, "Moves after which it is a draw")}};
}

std::string_view Debate::rules() {
  return "The sides hold opposed theses, and take turns to assert, ask, challenge, withdraw or "
         "demand a resolution. Questions, challenges and demands must be answered at once. A "
         "challenge needs a ground that is not itself under challenge. Evidence and rules cannot "
         "be "
         "challenged. A side loses when it withdraws its thesis or asserts the other's. At the "
         "move "
         "limit it is a draw.";
}

Move Debate::opening_named(std::string_view subject) const {
  const std::string thesis = base_.formula(base_.thesis());
  if (subject != thesis) throw InputError("a debate opens with its thesis, " + quote(thesis));
  return opening(0);
}

MoveText Debate::describe(Move move) const {
  const std::string subject = base_.formula(subject_of(move));
  const std::string words = base_.words(subject_of(move));
  switch (kind_of<Kind>(move)) {
    case Kind::assertion:
      return {"assert", subject, fmt::format("I hold that {}.", words)};
    case Kind::question:
      return {"question", subject, fmt::format("Is it the case that {}?", words)};
    case Kind::challenge:
      return {"challenge", subject, fmt::format("Why do you hold that {}?", words)};
    case Kind::withdrawal:
      return {"withdraw", subject, fmt::format("I am not committed to saying that {}.", words)};
    case Kind::conflict:
      return {"resolve", subject,
              fmt::format("You hold both that {} and that {}. Resolve this.", words,
                          base_.words(negation(subject_of(move))))};
    default:
      return {"resolve-consequence", subject,
              fmt::format("What you hold implies that {}. Resolve this.", words)};
  }
}

std::string Debate::objection(std::uint32_t subject) const {
  if (!knows(player(), subject)) return "This player does not know that statement.";
  if (const auto asked = demand()) return "That does not answer: " + describe(*asked).sentence;
  return "Neither the knowledge base nor a commitment store brings that up.";
}

std::string Debate::ending() const {
  if (!winner()) return fmt::format("Both theses stand after {} moves.", move_limit_);
  return fmt::format("The {} has given up its thesis.",
                     winner() == Player::pro ? "opponent" : "proponent");
}

}  // namespace arguarena

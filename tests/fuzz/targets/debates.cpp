// Knowledge bases, and a random debate on each.
#include <algorithm>

#include "core/support/random.hpp"
#include "games/debate/debate.hpp"
#include "tests/fuzz/target.hpp"

namespace arguarena::fuzz {
namespace {

std::string written(const KnowledgeBase& base) {
  std::string text;
  for (Statement statement = 0; statement < base.literal_count(); statement += 2) {
    text += "claim " + base.formula(statement) + '\n';
  }
  for (Statement statement = 0; statement < base.size(); ++statement) {
    if (!base.is_given(statement)) continue;
    text += (base.is_literal(statement) ? "evidence " : "rule ") + base.formula(statement) + '\n';
  }
  return text + "thesis " + base.formula(base.thesis()) + '\n';
}

void debate_on(const std::shared_ptr<const KnowledgeBase>& base) {
  static const Entry entry = Debate::entry();
  Debate debate(Topic("base", base), Spec(entry));
  debate.start(debate.opening(0));
  const std::uint64_t start = debate.position();
  Random random(base->fingerprint());
  MoveList moves;
  for (debate.list_moves(moves); !moves.empty() && debate.history().size() < 20;
       debate.list_moves(moves)) {
    const Move move = moves[random.below(moves.size())];
    require(!debate.describe(move).sentence.empty(), "every move has words");
    debate.play(move);
  }
  while (debate.history().size() > 1) debate.undo();
  require(debate.position() == start, "undoing a debate restores its start");
}

void run(const std::string& bytes) {
  std::shared_ptr<const KnowledgeBase> base;
  read_as_saved_anywhere(bytes, "b.kb", [&](const Input& input) {
    base = std::make_shared<KnowledgeBase>(read_knowledge_base(input));
    std::string summary = written(*base);
    for (const Statement statement : base->stock()) summary += base->words(statement);
    return summary;
  });
  const std::string promise = "a knowledge base reads back";
  must_accept(promise, [&] {
    const KnowledgeBase back = read_knowledge_base(Input::from_text(written(*base), "b.kb"));
    require(back.fingerprint() == base->fingerprint(), promise);
  });
  debate_on(base);
}

Seeds seeds() {
  Seeds made = files_in("experiments/examples/debates", ".kb");
  made.emplace_back("claim a 'it\\'s so'\nclaim b\nTHESIS not a\nrule not b→a # why\n");
  return made;
}

const Target debates("debates", seeds, run);

}  // namespace
}  // namespace arguarena::fuzz

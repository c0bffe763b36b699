#include "games/abstract/outlook.hpp"

#include <algorithm>

namespace arguarena {

bool Outlook::catch_up(const Game& game) {
  const std::span<const Ply> history = game.history();
  const auto shared = static_cast<std::size_t>(
      std::ranges::mismatch(line_, history, {}, {}, &Ply::move).in1 - line_.begin());
  if (line_.empty() || shared < view_length_ || context_ != game.context()) return false;
  for (; line_.size() > shared; line_.pop_back()) {
    if (dismissed_.empty() || dismissed_.back() != line_.back()) continue;
    dismissed_.pop_back();
    labels_.recall(graph_, view_.attacks(), trail_);
  }
  for (const Ply ply : history.subspan(line_.size())) {
    if (!view_.contains(ply.move) || labels_[ply.move] == Label::in) return false;
    if (labels_[ply.move] == Label::undecided) {
      labels_.dismiss(graph_, ply.move, view_.attacks(), trail_);
      dismissed_.push_back(ply.move);
    }
    line_.push_back(ply.move);
  }
  return true;
}

void Outlook::label_view(const Game& game) {
  labels_.label(graph_, view_.members(), view_.attacks());
  trail_.clear();
  dismissed_.clear();
  line_.clear();
  for (const Ply ply : game.history()) line_.push_back(ply.move);
  view_length_ = line_.size();
  context_ = game.context();
}

}  // namespace arguarena

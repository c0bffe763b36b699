#include "app/gui/views/play/game_record.hpp"

#include <algorithm>
#include <map>

#include "app/gui/drawing/layout.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/support/widgets.hpp"

namespace arguarena::gui {
namespace {

/// Of a long game, only the end is shown.
std::size_t first_shown(const GameState& state) {
  constexpr std::size_t most_moves = 200;
  return state.transcript.size() - std::min(state.transcript.size(), most_moves);
}

Tone tone_of(Player player) {
  return player == Player::pro ? Tone::proponent : Tone::opponent;
}

/// Whether it concedes or retracts an argument, and so puts nothing new forward.
bool settles(const GameState::Spoken& said, const GameState& state) {
  return state.stores.empty() && kind_of<int>(said.move) > 1;
}

QString list_html(const QString& title, const std::vector<std::string>& now,
                  const std::vector<std::string>& before) {
  const Theme& theme = Theme::current();
  QString text = "<p style='margin:10px 0 2px 0'>" + coloured(title, theme.muted) + "</p>";
  for (const std::string& words : now) {
    const bool is_new = std::ranges::count(before, words) == 0;
    text += "<p style='margin:3px 0 0 0" +
            (is_new ? "; background:" + theme.tint(theme.accent, 0.18).name() : "") + "'>• " +
            html(qt(words)) + "</p>";
  }
  return now.empty() ? text + "<p style='margin:3px 0 0 0'>None</p>" : text;
}

}  // namespace

QString title_of(Player player) {
  return player == Player::pro ? "Proponent" : "Opponent";
}

QColor colour_of(Player player) {
  return player == Player::pro ? Theme::current().proponent : Theme::current().opponent;
}

Styling board_styling(const GameState& state, const QStringList& values) {
  if (!state.started()) return {};
  std::map<Argument, Look> looks;
  Styling styling;
  for (std::size_t place = 0; place < state.transcript.size(); ++place) {
    const GameState::Spoken& said = state.transcript[place];
    const Argument argument = subject_of(said.move);
    if (settles(said, state)) {
      looks[argument].tag = qt(said.text.kind);
      continue;
    }
    looks[argument] = {tone_of(said.player), Halo::none,
                       QString("%1 · %2").arg(place + 1).arg(qt(name_of(said.player)))};
    if (place > 0) {
      styling.stressed.push_back({argument, subject_of(state.transcript[said.replies_to].move)});
    }
  }
  for (qsizetype index = 0; index < std::ssize(state.options); ++index) {
    Look& look = looks[subject_of(state.options[index].move)];
    look.halo = Halo::offer;
    look.tag = values.value(index, look.tag);
  }
  styling.look = [looks = std::move(looks)](Argument argument) {
    const auto found = looks.find(argument);
    return found == looks.end() ? Look() : found->second;
  };
  styling.legend = {{{Tone::proponent}, "proponent"},
                    {{Tone::opponent}, "opponent"},
                    {{Tone::plain, Halo::offer}, "legal move"}};
  return styling;
}

Scene dialogue_tree(const GameState& state) {
  Scene tree;
  for (std::size_t place = 0; place < state.transcript.size(); ++place) {
    const GameState::Spoken& said = state.transcript[place];
    if (place > 0 && (place < first_shown(state) || settles(said, state))) continue;
    const QString words = qt(said.text.kind + ' ' + said.text.subject).trimmed();
    tree.add_node(static_cast<Argument>(place), QString("%1. ").arg(place + 1) + words, {});
    tree.nodes.back().box.setHeight(32);
    const Node* parent = tree.find(static_cast<Argument>(said.replies_to));
    if (place > 0 && parent != nullptr) {
      tree.edges.push_back(
          {tree.nodes.size() - 1, static_cast<std::size_t>(parent - tree.nodes.data())});
    }
  }
  tree.place(tree_layout(tree));
  return tree;
}

Styling tree_styling(const GameState& state) {
  std::vector<Look> looks;
  looks.reserve(state.transcript.size());
  for (const GameState::Spoken& said : state.transcript) {
    looks.push_back({tone_of(said.player)});
    if (settles(said, state)) looks[said.replies_to].tag = qt(said.text.kind);
  }
  return {[looks = std::move(looks)](Argument place) { return looks.at(place); }};
}

QString transcript_html(const GameState& state) {
  QString text;
  for (std::size_t place = first_shown(state); place < state.transcript.size(); ++place) {
    const GameState::Spoken& said = state.transcript[place];
    const bool backs_up = place > 0 && said.replies_to + 1 != place;
    text += "<p style='margin:0 0 7px 0'>" +
            coloured(QString("%1. %2").arg(place + 1).arg(title_of(said.player)),
                     colour_of(said.player)) +
            (backs_up ? QString(", back to %1").arg(said.replies_to + 1) : "") + "<br>" +
            html(qt(said.text.sentence)) + "</p>";
  }
  return text;
}

QString store_html(Player side, const GameState& state, const GameState& before) {
  if (state.stores.empty()) return {};
  const GameState::Store& store = state.stores[seat_of(side)];
  const GameState::Store& old = before.stores.empty() ? store : before.stores[seat_of(side)];
  return "<big>" + coloured(title_of(side) + "'s commitments", colour_of(side)) +
         "</big><br>Thesis: " + html(qt(store.thesis)) +
         list_html("Asserts", store.assertions, old.assertions) +
         list_html("Concedes", store.concessions, old.concessions);
}

}  // namespace arguarena::gui

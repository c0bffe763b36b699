#pragma once

#include <QStringList>

#include "app/gui/drawing/painting.hpp"
#include "app/gui/views/play/sitting.hpp"

namespace arguarena::gui {

// The ways in which the window shows a game's state.

QString title_of(Player player);
QColor colour_of(Player player);

/// Who played each argument, and which can be played. `values` go with the options, or are empty.
Styling board_styling(const GameState& state, const QStringList& values);

/// A node for each move, under the move that it answers.
Scene dialogue_tree(const GameState& state);
Styling tree_styling(const GameState& state);

QString transcript_html(const GameState& state);
/// Marks what the side has taken on since `before`.
QString store_html(Player side, const GameState& state, const GameState& before);

}  // namespace arguarena::gui

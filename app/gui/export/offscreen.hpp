#pragma once

#include <QStringList>

namespace arguarena::gui {

/// Draws for the command line, and gives the exit status. The requests are:
///
///   --draw-figure PICTURE
///       Standard input holds a figure's JSON.
///   --draw-framework PICTURE LAYOUT AROUND
///       Standard input holds a line of labels (i, o or u for each argument, or nothing), and then
///       the framework's JSON. AROUND is an argument's name, or empty.
///   --draw-network PICTURE
///       Standard input holds a line with a round's number and a set's positions, then the JSON.
int draw_offscreen(const QStringList& request);

}  // namespace arguarena::gui

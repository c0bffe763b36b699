#pragma once

#include "app/gui/support/widgets.hpp"
#include "core/semantics/semantics.hpp"

namespace arguarena::gui {

// What several views have in common.

/// "Previous NOUN" on Page Up for a step of -1, and "Next NOUN" on Page Down for 1.
QAction* step_action(QObject* parent, const QString& noun, int step,
                     const std::function<void(int)>& go_by);

/// Offers every semantics, and starts at preferred.
QComboBox* semantics_box(const Action& changed);
Semantics chosen_semantics(const QComboBox& box);

/// For rules and facts.
QFont code_font();

}  // namespace arguarena::gui

#pragma once

#include <QColor>

class QFont;
class QIcon;

namespace arguarena::gui {

/// The colours of the window and of pictures.
struct Theme {
  bool is_dark = false;
  QColor window;
  /// Behind drawings, lists and fields.
  QColor paper;
  QColor ink;
  QColor muted;
  QColor line;
  QColor accent;
  QColor good;
  QColor bad;
  QColor proponent;
  QColor opponent;

  static const Theme& light();
  static const Theme& dark();
  static const Theme& current();

  /// A faint wash of the colour over the paper.
  QColor tint(const QColor& colour, double share = 0.14) const;
};

enum class Appearance { system, light, dark };

/// Styles the whole application. A scale above 1 enlarges its text, for a projector.
void apply_theme(Appearance appearance, double text_scale = 1);

/// The typeface of the window and of pictures, at a size that does not depend on the screen.
QFont picture_font(int pixels, bool bold = false);

/// A line icon by name, which follows the theme.
QIcon icon(const char* name);

}  // namespace arguarena::gui

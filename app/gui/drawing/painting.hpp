#pragma once

#include <functional>
#include <vector>

#include "app/gui/drawing/scene.hpp"
#include "app/gui/support/theme.hpp"
#include "core/semantics/labelling.hpp"

class QPainter;

namespace arguarena::gui {

/// The last five are ever deeper shades, for rising chances.
enum class Tone {
  plain,
  in,
  out,
  undecided,
  proponent,
  opponent,
  marked,
  remote,
  unlikely,
  even,
  likely,
  sure
};
enum class Halo { none, offer, fault };

/// How one argument is shown. In, out and undecided also get a sign, for those who see no colour.
struct Look {
  Tone tone = Tone::plain;
  Halo halo = Halo::none;
  /// A few letters on its corner, such as a move's value.
  QString tag;
};

constexpr Tone tone_of(Label label) {
  if (label == Label::undecided) return Tone::undecided;
  return label == Label::in ? Tone::in : Tone::out;
}

struct Swatch {
  QColor fill;
  QColor outline;
  QColor text;
};

Swatch swatch_of(Tone tone, const Theme& theme);

struct LegendEntry {
  Look look;
  QString meaning;
};

/// What a view lays over a scene. Each part may be empty.
struct Styling {
  /// It must own what it uses, for an export calls it on another thread.
  std::function<Look(Argument)> look;
  /// Attacks to draw boldly.
  std::vector<Attack> stressed;
  std::vector<LegendEntry> legend;

  Look look_of(Argument argument) const { return look ? look(argument) : Look{}; }
};

Styling styling_of(Labelling labelling);

/// Some arguments, or one attack.
struct Selection {
  std::vector<Argument> arguments;
  std::optional<Attack> attack;

  static Selection of(Argument argument) { return {{argument}}; }
  std::optional<Argument> single() const;
  bool holds(Argument argument) const;
  bool operator==(const Selection&) const = default;
};

/// Paints what touches the visible part. It leaves out what is too small to see at this zoom.
void paint_scene(QPainter& painter, const Scene& scene, const Styling& styling, const Theme& theme,
                 const QRectF& visible, double zoom = 1, const Selection& selection = {});

/// A small disc with the look, for legends and lists.
void paint_token(QPainter& painter, const Look& look, const Theme& theme, QPointF centre);

QSizeF legend_size(const std::vector<LegendEntry>& legend);
void paint_legend(QPainter& painter, const std::vector<LegendEntry>& legend, const Theme& theme,
                  QPointF corner);

}  // namespace arguarena::gui

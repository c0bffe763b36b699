#pragma once

#include <QRectF>
#include <QStringList>
#include <optional>
#include <span>
#include <vector>

#include "core/framework/framework.hpp"

class QFont;

namespace arguarena::gui {

/// Past either limit, only the neighbourhood of one argument is drawn.
inline constexpr std::size_t max_drawn_arguments = 2'000;
inline constexpr std::size_t max_drawn_attacks = 8'000;

inline bool is_drawable(const Framework& framework) {
  return framework.size() <= max_drawn_arguments &&
         framework.graph().attack_count() <= max_drawn_attacks;
}

/// An argument as drawn: a disc or pill with its name, or a card that also shows its claim.
struct Node {
  static constexpr int name_pixels = 15;
  static constexpr int claim_pixels = 13;
  static constexpr int line_height = 17;

  Argument argument = 0;
  QString name;
  QStringList claim;
  QRectF box;

  double corner_radius() const { return claim.empty() ? box.height() / 2 : 11; }
  /// The centre of the disc that shows its label.
  QPointF sign_centre() const { return box.topRight() + 0.2 * corner_radius() * QPointF(-1, 1); }
  /// How far a point is outside the outline; negative inside.
  double distance_to(QPointF point) const;
};

/// An attack as drawn: a cubic curve from one outline to the other.
struct Edge {
  /// Positions in Scene::nodes.
  std::size_t from = 0;
  std::size_t to = 0;
  QString label;
  QPointF start;
  QPointF first_control;
  QPointF second_control;
  QPointF tip;
  bool is_straight = true;

  QPointF at(double share) const;
};

/// The geometry of a drawing, in pixels at a zoom of 1. It knows no colours.
struct Scene {
  /// In order of their arguments.
  std::vector<Node> nodes;
  /// In order of their ends.
  std::vector<Edge> edges;

  Scene() = default;
  /// The members and the attacks among them, not yet placed.
  Scene(const Framework& framework, std::vector<Argument> members);
  explicit Scene(const Framework& framework);
  /// The neighbourhood of an argument, small enough to read.
  static Scene around(const Framework& framework, Argument centre);

  void add_node(Argument argument, const QString& name, const QString& claim);
  /// Moves each node to its centre, and routes the edges around the nodes.
  void place(std::span<const QPointF> centres);
  std::vector<QPointF> centres() const;
  QRectF bounds() const;
  QSizeF largest_node() const;

  Attack attack_of(const Edge& edge) const {
    return {nodes[edge.from].argument, nodes[edge.to].argument};
  }
  const Node* find(Argument argument) const;
  const Node* node_at(QPointF point, double reach = 0) const;
  const Edge* edge_at(QPointF point, double reach) const;
};

/// The positions that the framework gives the nodes, with the rest in rows beneath. Empty where it
/// gives none.
std::vector<QPointF> stored_centres(const Framework& framework, const Scene& scene);

/// Breaks text into lines of at most this width. What does not fit in them ends in an ellipsis.
QStringList wrap(const QString& text, const QFont& font, double width, int most_lines);

}  // namespace arguarena::gui

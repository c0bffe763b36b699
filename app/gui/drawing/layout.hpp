#pragma once

#include <vector>

#include "app/gui/drawing/scene.hpp"
#include "core/support/control.hpp"

namespace arguarena::gui {

/// Layers put attackers below their targets. Automatic picks them for small, sparse frameworks.
enum class LayoutStyle { automatic, layers, springs };

struct Placement {
  std::vector<QPointF> centres;
  /// Says so where Graphviz could not be used.
  QString note;
};

/// Places the nodes with Graphviz, or failing that with simple_layout. It blocks.
Placement lay_out(const Scene& scene, LayoutStyle style, const Control& control);

/// Takes no time and lets no nodes overlap: a ring, or for many nodes a disc.
std::vector<QPointF> simple_layout(const Scene& scene);

/// For edges that each lead to an earlier node: parents above their children.
std::vector<QPointF> tree_layout(const Scene& scene);

}  // namespace arguarena::gui

#pragma once

#include <optional>

#include "core/framework/generators.hpp"

class QWidget;

namespace arguarena::gui {

/// What it takes to generate a framework.
struct Recipe {
  Spec family;
  Shape shape;
  std::uint64_t seed;
};

/// Gives nothing where the user cancels.
std::optional<Recipe> ask_recipe(QWidget* window);

}  // namespace arguarena::gui

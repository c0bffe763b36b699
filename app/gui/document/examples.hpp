#pragma once

#include <vector>

#include "app/gui/document/document.hpp"
#include "core/support/input.hpp"

namespace arguarena::gui {

/// A worked example, compiled in from experiments/examples/frameworks.
struct Example {
  QString file;
  QString title;
  QString lesson;
  /// The proof game in which it opens, and the argument in dispute.
  std::string game;
  std::string claim;

  SharedFramework load() const;
};

const std::vector<Example>& examples();

/// A file, or where the path starts with ":/" one that is compiled in.
Input open_input(const QString& path);

}  // namespace arguarena::gui

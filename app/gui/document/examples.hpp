#pragma once

#include <vector>

#include "app/gui/document/document.hpp"

namespace arguarena::gui {

/// A worked example, compiled in from experiments/examples/frameworks. Its first argument is the
/// one in dispute.
struct Example {
  QString file;
  QString title;
  QString lesson;
  /// The proof game in which it opens.
  std::string game;

  SharedFramework load() const;
};

const std::vector<Example>& examples();

}  // namespace arguarena::gui

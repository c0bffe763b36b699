#pragma once

#include "app/gui/views/experiments/experiment_view.hpp"

namespace arguarena::gui {

/// A round robin between agents: a heat map of who beats whom, and their ratings.
class TournamentView : public ExperimentView {
 public:
  explicit TournamentView(Workspace& workspace);

  static bool opens(const QString& path) { return kind_in(path) == "tournament"; }
};

}  // namespace arguarena::gui

#include "app/gui/views/experiments/tournament_view.hpp"

#include "agents/agents.hpp"

namespace arguarena::gui {

TournamentView::TournamentView(Workspace& workspace)
    : ExperimentView(
          workspace,
          new ExperimentForm(workspace.document(), "tournament",
                             {{"agents",
                               "Agent",
                               &agents(),
                               {"optimal", "q", "max-utility", "random", "min-utility"}}},
                             /*has_seeds=*/false),
          "Start",
          "Choose the agents, then press Start. Each pair plays the same openings from both "
          "seats.\n"
          "A heat map of who beats whom, and the ratings, will appear here.") {}

}  // namespace arguarena::gui

// The list of views.

#include "app/gui/views/aba/aba_view.hpp"
#include "app/gui/views/experiments/learn_view.hpp"
#include "app/gui/views/experiments/tournament_view.hpp"
#include "app/gui/views/framework_view.hpp"
#include "app/gui/views/induction/induction_view.hpp"
#include "app/gui/views/neural/network_view.hpp"
#include "app/gui/views/play/play_view.hpp"
#include "app/gui/views/probability/probability_view.hpp"
#include "app/gui/views/semantics_view.hpp"
#include "app/gui/views/view.hpp"
#include "app/gui/views/welcome_view.hpp"

namespace arguarena::gui {
namespace {

template <class Kind>
ViewEntry entry(const QString& title, const char* icon, const QString& summary) {
  const auto make = [](Workspace& workspace) -> View* { return new Kind(workspace); };
  return {title, icon, summary, &typeid(Kind), make, Kind::opens};
}

}  // namespace

const std::vector<ViewEntry>& views() {
  static const std::vector<ViewEntry> all{
      entry<WelcomeView>("Welcome", "home", "Worked examples and recent files"),
      entry<FrameworkView>("Framework", "graph", "Draw and search arguments and attacks"),
      entry<SemanticsView>("Semantics", "check", "Extensions, reasons and practice"),
      entry<PlayView>("Play", "speech", "Argue against an agent or a person, or watch two agents"),
      entry<LearnView>("Learn", "curve", "Train agents and watch their curves"),
      entry<TournamentView>("Tournament", "cup", "Find out which agent beats which"),
      entry<InductionView>("Induction", "table", "Agents argue their way to rules about a table"),
      entry<AbaView>("Assumptions", "derivation", "Rules, learning, and an agent that asks"),
      entry<ProbabilityView>("Probability", "die", "How likely an argument or a set is to stand"),
      entry<NetworkView>("Network", "neurons", "A neural network checks a set, round by round"),
  };
  return all;
}

}  // namespace arguarena::gui

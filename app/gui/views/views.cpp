#include <QFile>
#include <QRegularExpression>
#include <QToolButton>

#include "app/gui/aba/aba_view.hpp"
#include "app/gui/canvas/editor.hpp"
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

bool Workspace::attempt(const Action& work) {
  const QString cause = failure_of(work);
  if (!cause.isEmpty()) warn(cause);
  return cause.isEmpty();
}

View::View(Workspace& workspace) : workspace_(workspace) {
  connect(&document(), &Document::changed, this, [this] {
    stale_ = !isVisible();
    if (!stale_) workspace_.attempt([this] { refresh(); });
  });
}

Action View::guarded(Action action) const {
  return [this, action = std::move(action)] {
    workspace_.warn({});
    workspace_.attempt(action);
  };
}

Editor* View::new_editor() {
  auto* editor = new Editor(document());
  connect(editor, &Editor::refused, this, [this](const QString& cause) { workspace_.warn(cause); });
  connect(editor, &Editor::prompted, this, [this](const QString& text) { workspace_.tell(text); });
  return editor;
}

QWidget* View::export_button() {
  return tool_button(
      make_action(this, "export", "Export…", "Save this as a picture, or for LaTeX (Ctrl+E)",
                  [this] { workspace_.export_shown(); }),
      true);
}

bool View::has_json_key(const QString& path, const QString& key) {
  QFile file(path);
  constexpr qint64 start = 1 << 16;
  return path.endsWith(".json", Qt::CaseInsensitive) && file.open(QIODevice::ReadOnly) &&
         QString::fromUtf8(file.read(start)).contains(QRegularExpression('"' + key + "\"\\s*:"));
}

void View::showEvent(QShowEvent* /*event*/) {
  if (std::exchange(stale_, false)) workspace_.attempt([this] { refresh(); });
}

}  // namespace arguarena::gui

#include "app/gui/views/welcome_view.hpp"

#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include "app/gui/document/examples.hpp"
#include "app/gui/shell/document_files.hpp"
#include "app/gui/support/strings.hpp"
#include "core/semantics/solver.hpp"

namespace arguarena::gui {
namespace {

/// A framework in small: its shape and a preferred labelling, without words.
class Thumbnail : public QWidget {
 public:
  explicit Thumbnail(const Framework& framework) : scene_(framework) {
    const Graph& graph = framework.graph();
    styling_ =
        styling_of(labelling_of(graph, *Solver(graph, Semantics::preferred).some_extension()));
    std::vector<QPointF> centres = stored_centres(framework, scene_);
    for (QPointF& centre : centres) centre = {centre.x() * 0.62, centre.y() * 0.5};
    for (Node& node : scene_.nodes) node = {node.argument, {}, {}, {0, 0, 40, 40}};
    scene_.place(centres);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(90);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const QRectF bounds = scene_.bounds();
    const double zoom =
        std::min({height() / 250.0, width() / bounds.width(), height() / bounds.height()});
    QPainter painter(this);
    painter.translate(QRectF(rect()).center());
    painter.scale(zoom, zoom);
    painter.translate(-bounds.center());
    paint_scene(painter, scene_, styling_, Theme::current(), bounds);
  }

 private:
  Scene scene_;
  Styling styling_;
};

/// A button that is as large as the widgets inside it need.
class Card : public QPushButton {
 public:
  QSize sizeHint() const override { return layout()->sizeHint(); }
  QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

}  // namespace

WelcomeView::WelcomeView(Workspace& workspace) : View(workspace), recent_(row({})) {
  DocumentFiles& files = workspace.files();
  QWidget* start =
      row({button(
               "New framework", "Start with an empty page (Ctrl+N)",
               [&files] { files.start_new(); }, "primary"),
           button("Open…", "Open a framework, a table or a config (Ctrl+O)",
                  [&files] { files.choose_file(); }),
           button("Generate…", "Make a random framework (Ctrl+G)", [&files] { files.generate(); }),
           recent_, nullptr});
  auto* gallery = new QWidget;
  auto* grid = new QGridLayout(gallery);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setSpacing(14);
  constexpr int columns = 3;
  for (const Example& example : examples()) {
    grid->setColumnStretch(grid->count() % columns, 1);
    grid->addWidget(card_of(example), grid->count() / columns, grid->count() % columns);
  }
  gallery->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
  auto* page = new QVBoxLayout(this);
  page->setContentsMargins(26, 6, 26, 14);
  page->addWidget(side_panel(
      {label("arguarena", "title"),
       label(
           "Draw arguments, see which of them stand, argue with agents, and teach agents to argue.",
           "note"),
       start,
       label("Worked examples: each opens in a game that proves its claim, or fails to", "heading"),
       gallery}));
}

QWidget* WelcomeView::card_of(const Example& example) {
  auto* card = new Card;
  describe(card, example.title, "Defend the claim in the " + qt(example.game) + " game");
  set_role(card, "card");
  card->setCursor(Qt::PointingHandCursor);
  card->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  QLabel* lesson = label(example.lesson, "note");
  lesson->setAlignment(Qt::AlignTop);
  lesson->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
  auto* parts = new QVBoxLayout(card);
  parts->setContentsMargins(16, 8, 16, 12);
  parts->setSpacing(3);
  for (QWidget* part :
       Widgets{new Thumbnail(*example.load()), label(example.title, "lead"), lesson}) {
    part->setAttribute(Qt::WA_TransparentForMouseEvents);
    parts->addWidget(part);
  }
  connect(card, &QPushButton::clicked, this,
          guarded([this, &example] { workspace().files().open_example(example); }));
  return card;
}

void WelcomeView::showEvent(QShowEvent* /*event*/) {
  qDeleteAll(recent_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
  const QStringList paths = DocumentFiles::recent().mid(0, 3);
  if (!paths.empty()) recent_->layout()->addWidget(caption("    Recent:", "note"));
  for (const QString& path : paths) {
    const QString name = fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 160);
    recent_->layout()->addWidget(button(name, path, [this, path] { workspace().open(path); }));
  }
}

}  // namespace arguarena::gui

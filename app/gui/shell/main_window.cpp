#include "app/gui/shell/main_window.hpp"

#include <QActionGroup>
#include <QCloseEvent>
#include <QFileInfo>
#include <QLabel>
#include <QLayout>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>

#include "app/gui/canvas/document_canvas.hpp"
#include "app/gui/export/framework_export.hpp"
#include "app/gui/plots/plot.hpp"
#include "app/gui/shell/document_files.hpp"
#include "app/gui/shell/job_bar.hpp"
#include "app/gui/support/dialogs.hpp"
#include "app/gui/support/strings.hpp"

namespace arguarena::gui {

MainWindow::MainWindow()
    : pages_(new QStackedWidget),
      warning_(label({})),
      banner_(row({warning_, tool_button(make_action(this, "close", "Dismiss", "Close this message",
                                                     [this] { warn({}); }))},
                  6)),
      exporting_(MainWindow::new_job(this)),
      files_(std::make_unique<DocumentFiles>(*this, this)),
      views_(views().size()) {
  warning_->setObjectName("Warning");
  warning_->setIndent(8);
  warning_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  set_role(banner_, "alarm");
  banner_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  banner_->hide();

  add_file_menu();
  add_edit_menu();
  QMenu* view_menu = menuBar()->addMenu("&View");
  QWidget* content = column({banner_, pages_});
  setCentralWidget(row({make_rail(*view_menu), content}));
  for (QWidget* part : {content, centralWidget()}) part->layout()->setSpacing(0);
  add_view_actions(*view_menu);
  add_help_menu();

  watch(document_.layout_job());
  connect(&document_, &Document::noted, this, &MainWindow::warn);
  const auto retitle = [this] {
    // Qt shows unsaved changes at "[*]", and takes it twice for the letters themselves.
    setWindowTitle(QString(document_.title()).replace("[*]", "[*][*]") + " [*]– arguarena");
    setWindowModified(document_.modified());
  };
  connect(&document_, &Document::state_changed, this, retitle);
  retitle();
  setAcceptDrops(true);
  if (!restoreGeometry(QSettings().value("geometry").toByteArray())) resize(1280, 800);
  MainWindow::show_view(*views().front().kind);
}

MainWindow::~MainWindow() {
  // They refer to the document, which would otherwise go first.
  delete takeCentralWidget();
}

QWidget* MainWindow::make_rail(QMenu& menu) {
  auto* group = new QActionGroup(this);
  Widgets buttons;
  for (const ViewEntry& entry : views()) {
    const QString keys =
        QString(tabs_.size() < 9 ? "Ctrl+%1" : "Ctrl+Alt+%1").arg(tabs_.size() % 9 + 1);
    QAction* tab = make_action(group, entry.icon, entry.title, entry.summary + " (" + keys + ")",
                               [this, &entry] {
                                 warn({});
                                 show_view(*entry.kind);
                               });
    tab->setShortcut(keys);
    tab->setCheckable(true);
    menu.addAction(group->addAction(tab));
    tabs_.push_back(tab);
    QToolButton* made = tool_button(tab);
    made->setAccessibleName(entry.title + " view");
    made->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    made->setIconSize({24, 24});
    made->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    buttons.push_back(made);
  }
  buttons.push_back(nullptr);
  QWidget* rail = column(buttons, 5);
  rail->layout()->setSpacing(3);
  rail->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
  rail->setMinimumHeight(1);  // On a low screen, the buttons give way rather than the window.
  set_role(rail, "rail");
  return rail;
}

View& MainWindow::show_view(const std::type_info& kind) {
  std::size_t index = 0;
  while (*views().at(index).kind != kind) ++index;
  if (views_[index] == nullptr) {
    views_[index] = views()[index].make(*this);
    pages_->addWidget(views_[index]);
  }
  tabs_[index]->setChecked(true);
  pages_->setCurrentWidget(views_[index]);
  views_[index]->setFocus();
  return *views_[index];
}

void MainWindow::open(const QString& path) {
  warn({});
  attempt([&] {
    for (const ViewEntry& entry : views()) {
      if (!entry.opens(path)) continue;
      show_view(*entry.kind).open(path);
      return DocumentFiles::remember(path);
    }
    files_->open(path);
  });
}

void MainWindow::export_shown() {
  warn({});
  const Plot* plot = shown<Plot>();
  const DocumentCanvas* canvas = shown<DocumentCanvas>();
  const auto start = [this](const QString& path, const Action& write) {
    const auto work = [write](const Control& /*control*/) {
      write();
      return true;
    };
    exporting_.start("Exporting", work, [this, path](bool /*done*/) { tell("Exported " + path); });
  };
  if (plot != nullptr) {
    const QString path = ask_file_to_save(this, "Export the figure", figure_filters, "figure");
    if (path.isEmpty()) return;
    attempt([&] { start(path, prepare_export(plot->figure(), plot->options(), path_of(path))); });
  } else if (canvas != nullptr && !canvas->scene().nodes.empty()) {
    const QString path = ask_file_to_save(this, "Export the drawing", framework_picture_filters,
                                          QFileInfo(document_.title()).baseName());
    if (path.isEmpty()) return;
    start(path, [path, framework = document_.shared(), scene = canvas->scene(),
                 styling = canvas->styling()] {
      export_framework(*framework, scene, styling, path_of(path));
    });
  } else {
    warn("There is no drawing or figure here to export.");
  }
}

void MainWindow::tell(const QString& news) {
  statusBar()->showMessage(news, 8000);
}

void MainWindow::warn(const QString& cause) {
  // A message that starts with a file's name must keep its spelling.
  warning_->setText(cause.section(' ', 0, 0).contains(':') ? cause : sentence(cause));
  banner_->setVisible(!cause.isEmpty());
}

void MainWindow::watch(Job& job) {
  QWidget* bar = job_bar(job);
  statusBar()->addPermanentWidget(bar);
  connect(&job, &Job::failed, this, &MainWindow::warn);
  connect(&job, &Job::cancelled, this, [this, &job] { tell(job.title() + ": cancelled"); });
}

Job& MainWindow::new_job(QObject* owner) {
  auto* job = new Job(owner);
  watch(*job);
  return *job;
}

void MainWindow::closeEvent(QCloseEvent* event) {
  QStringList risks;
  for (const View* view : views_) {
    if (view != nullptr && !view->work_at_risk().isEmpty()) risks << view->work_at_risk();
  }
  event->setAccepted((risks.empty() || ask(this, "Close the window?", risks.join('\n'),
                                           {"Close", "Cancel"}, 1) == 0) &&
                     files_->may_discard());
  QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->urls().value(0).isLocalFile()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  event->acceptProposedAction();
  // Later, so that a question does not hold up the program that the file came from.
  const QString path = event->mimeData()->urls().value(0).toLocalFile();
  QMetaObject::invokeMethod(this, [this, path] { open(path); }, Qt::QueuedConnection);
}

}  // namespace arguarena::gui

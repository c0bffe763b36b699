#include "tests/app/gui/journey.hpp"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <QTest>
#include <QTextDocumentFragment>
#include <QThreadPool>

#include "app/gui/canvas/canvas.hpp"
#include "app/gui/support/strings.hpp"

namespace arguarena::gui {
namespace {

class Application : public testing::Environment {
 public:
  void SetUp() override {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    application_ = std::make_unique<QApplication>(count_, words_.data());
    QApplication::setQuitOnLastWindowClosed(false);
  }
  void TearDown() override { application_.reset(); }

 private:
  std::string name_ = "test";
  int count_ = 1;
  std::array<char*, 2> words_{name_.data(), nullptr};
  std::unique_ptr<QApplication> application_;
};

const auto* const application = testing::AddGlobalTestEnvironment(new Application);

QString rows_of(const QAbstractItemModel& model, bool with_columns) {
  QString all;
  for (int row = 0; row < model.rowCount(); ++row) {
    for (int column = 0; column < (with_columns ? model.columnCount() : 1); ++column) {
      all += (column > 0 ? "|" : "") + model.index(row, column).data().toString();
    }
    all += '\n';
  }
  return all;
}

}  // namespace

Journey::Journey() : dialog_watch_(std::make_unique<QTimer>()) {
  qputenv("XDG_DATA_HOME", (folder / "data").c_str());
  qputenv("XDG_CONFIG_HOME", (folder / "config").c_str());
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qt(folder / "config"));
  restart();
  // Queued, because a timer does not fire again while its slot waits in a further dialog.
  QObject::connect(
      dialog_watch_.get(), &QTimer::timeout, dialog_watch_.get(), [this] { reply(); },
      Qt::QueuedConnection);
  dialog_watch_->start(5);
}

Journey::~Journey() {
  EXPECT_TRUE(replies_.empty()) << "an expected dialog did not open";
  window.reset();
  QThreadPool::globalInstance()->waitForDone();
}

void Journey::restart() {
  window.reset();
  set_up_application();
  window = std::make_unique<MainWindow>();
  window->show();
  EXPECT_TRUE(QTest::qWaitForWindowActive(window.get()));
}

void Journey::reply() {
  auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
  if (dialog == nullptr || !dialog->isActiveWindow() || dialog->property("seen").toBool()) return;
  dialog->setProperty("seen", true);
  if (replies_.empty()) {
    ADD_FAILURE() << "an unexpected dialog: " << dialog->property("text").toString().toStdString();
  } else {
    const Action action = replies_.front();
    replies_.pop_front();
    const bool was_patient = std::exchange(patient, false);
    EXPECT_EQ(failure_of(action).toStdString(), "");
    patient = was_patient;
  }
  if (dialog->isVisible()) dialog->reject();
}

void Journey::answer(const std::string& words, const QString& reply) {
  in_dialog([=, this] {
    EXPECT_THAT(front().property("text").toString().toStdString(), HasSubstr(words));
    click(reply);
  });
}

void Journey::give_file(const std::string& path) {
  in_dialog([this, path] {
    widget("fileNameEdit").setProperty("text", qt(path));
    QTest::keyClick(&widget("fileNameEdit"), Qt::Key_Return);
  });
}

QWidget& Journey::front() const {
  QWidget* dialog = QApplication::activeModalWidget();
  return dialog != nullptr ? *dialog : *window;
}

QWidget* Journey::search(const QString& name) const {
  QWidget* found = nullptr;
  for (QWidget* each : front().findChildren<QWidget*>()) {
    // The innermost comes last.
    if (each->isVisible() && (each->accessibleName() == name || each->objectName() == name)) {
      found = each;
    }
  }
  return found;
}

QWidget& Journey::widget(const QString& name) const {
  if (QWidget* found = search(name)) return *found;
  throw std::runtime_error("the window shows no '" + name.toStdString() + "'");
}

std::string Journey::text(const QString& name) const {
  const QWidget& shown = widget(name);
  if (const auto* items = qobject_cast<const QAbstractItemView*>(&shown)) {
    return rows_of(*items->model(), items->inherits("QTableView")).toStdString();
  }
  const auto* words = qobject_cast<const QLabel*>(&shown);
  if (words != nullptr && words->textFormat() == Qt::RichText) {
    return QTextDocumentFragment::fromHtml(words->text()).toPlainText().simplified().toStdString();
  }
  for (const char* property : {"plainText", "currentText", "text"}) {
    if (shown.property(property).isValid())
      return shown.property(property).toString().toStdString();
  }
  throw std::runtime_error("'" + name.toStdString() + "' has no text");
}

void Journey::wait_until(const std::function<bool()>& holds) {
  if (!QTest::qWaitFor(holds, 120'000)) throw std::runtime_error("waited in vain");
}

void Journey::settle() {
  QApplication::processEvents();
  if (!patient) return;
  wait_until([this] {
    const auto pace = window->findChild<QTimer*>("pace");
    if (pace != nullptr && pace->isActive() && pace->interval() > 0) pace->start(0);
    return !document().layout_job().running() && (pace == nullptr || !pace->isActive()) &&
           std::ranges::none_of(window->findChildren<Job*>(), &Job::running);
  });
  if (!window->isActiveWindow()) window->activateWindow();
  // A change of size climbs one level of layouts in each round. The next click must not meet a
  // widget that is still to move, as after a slow job, whose bar has just been hidden.
  constexpr int deepest_layout = 12;
  for (int round = 0; round < deepest_layout; ++round) QApplication::sendPostedEvents();
  QApplication::processEvents();
}

void Journey::click_in(QWidget& target, QPoint point, Qt::KeyboardModifiers keys) {
  for (QWidget* outer = &target; outer != nullptr; outer = outer->parentWidget()) {
    if (auto* area = qobject_cast<QScrollArea*>(outer)) area->ensureWidgetVisible(&target);
  }
  QWidget* top = target.window();
  QTest::mouseClick(top->windowHandle(), Qt::LeftButton, keys, target.mapTo(top, point));
  settle();
}

void Journey::click(const QString& name) {
  QWidget& target = widget(name);
  if (!target.isEnabled()) throw std::runtime_error("'" + name.toStdString() + "' is disabled");
  // A check box answers only on its box and words.
  click_in(target, {std::min(10, target.width() / 2), target.height() / 2});
}

void Journey::click_row(const QString& list, const QString& start) {
  auto& items = find<QAbstractItemView>(list);
  const auto matches = items.model()->match(items.model()->index(0, 0), Qt::DisplayRole, start);
  if (matches.empty()) throw std::runtime_error("no row starts with " + start.toStdString());
  items.scrollTo(matches.front());
  click_in(*items.viewport(), items.visualRect(matches.front()).topLeft() + QPoint(10, 10));
}

void Journey::click_tab(const QString& title) {
  for (QTabBar* bar : window->findChildren<QTabBar*>()) {
    for (int index = 0; bar->isVisible() && index < bar->count(); ++index) {
      if (bar->tabText(index) == title) return click_in(*bar, bar->tabRect(index).center());
    }
  }
  throw std::runtime_error("there is no tab " + title.toStdString());
}

void Journey::press(const char* keys) {
  QTest::keySequence(front().windowHandle(), QKeySequence(keys));
  settle();
}

void Journey::type(const QString& letters) {
  for (const QChar letter : letters) QTest::keyClick(front().windowHandle(), letter.toLatin1());
  settle();
}

void Journey::fill(const QString& name, const QString& letters) {
  click(name);
  press("Ctrl+A");
  letters.isEmpty() ? press("Backspace") : type(letters);
}

void Journey::choose(const QString& name, const QString& choice) {
  auto& box = find<QComboBox>(name);
  const int row = box.findText(choice);
  if (row < 0) throw std::runtime_error(name.toStdString() + " offers no " + choice.toStdString());
  QTest::keyClick(&box, Qt::Key_Space);
  QTest::keyClick(box.view(), Qt::Key_Home);
  for (int step = 0; step < row; ++step) QTest::keyClick(box.view(), Qt::Key_Down);
  QTest::keyClick(box.view(), Qt::Key_Return);
  front().activateWindow();
  settle();
}

Canvas& Journey::canvas() const {
  return find<Canvas>("Drawing");
}

QPoint Journey::at(const std::string& argument) const {
  const Node* node = canvas().scene().find(window->document().framework().at(argument));
  if (node == nullptr) throw std::runtime_error(argument + " is not drawn");
  return canvas().to_widget(node->box.center()).toPoint();
}

void Journey::click_at(QPoint point, Qt::KeyboardModifiers keys) {
  click_in(canvas(), point, keys);
}

void Journey::double_click_at(QPoint point) {
  QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {},
                     canvas().mapTo(window.get(), point));
  settle();
}

void Journey::drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys) {
  const QPoint corner = canvas().mapTo(window.get(), QPoint());
  QWindow* handle = window->windowHandle();
  QTest::mouseMove(handle, corner + from);
  QTest::mousePress(handle, Qt::LeftButton, keys, corner + from);
  QTest::mouseMove(handle, corner + (from + to) / 2 + QPoint(0, 30));
  QTest::mouseMove(handle, corner + to);
  QTest::mouseRelease(handle, Qt::LeftButton, keys, corner + to);
  settle();
}

void Journey::drop(const std::string& path) {
  QMimeData content;
  content.setUrls({QUrl::fromLocalFile(qt(path))});
  const QPoint point = window->rect().center();
  QDragEnterEvent enter(point, Qt::CopyAction, &content, Qt::LeftButton, {});
  QApplication::sendEvent(window.get(), &enter);
  QDropEvent release(point, Qt::CopyAction, &content, Qt::LeftButton, {});
  QApplication::sendEvent(window.get(), &release);
  settle();
}

void Journey::open_example(const std::string& file) {
  drop(test::source_path("experiments/examples/frameworks/" + file).string());
}

std::string Journey::with(const std::function<bool(const Look&)>& holds) const {
  QStringList names;
  for (const Node& node : canvas().scene().nodes) {
    if (holds(canvas().styling().look_of(node.argument))) names << node.name;
  }
  return names.join(' ').toStdString();
}

std::string Journey::with(Tone tone) const {
  return with([tone](const Look& look) { return look.tone == tone; });
}

std::string Journey::with(Halo halo) const {
  return with([halo](const Look& look) { return look.halo == halo; });
}

void Journey::photograph(const QString& name) {
  const QString album = qEnvironmentVariable("ARGUARENA_SCREENSHOTS");
  if (album.isEmpty()) return;
  for (const Appearance appearance : {Appearance::dark, Appearance::light}) {
    apply_theme(appearance);
    for (const QSize size : {QSize(1920, 1080), QSize(1280, 800)}) {
      window->resize(size);
      QTest::qWait(60);
      const char* theme = appearance == Appearance::dark ? "dark" : "light";
      front().grab().save(QString("%1/%2-%3-%4.png").arg(album, name, theme).arg(size.width()));
    }
  }
}

}  // namespace arguarena::gui

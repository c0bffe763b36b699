#include "app/gui/shell/document_files.hpp"

#include <QFileInfo>
#include <QLineEdit>
#include <QSettings>

#include "app/gui/document/autosave.hpp"
#include "app/gui/document/examples.hpp"
#include "app/gui/shell/recipe_dialog.hpp"
#include "app/gui/support/dialogs.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/views/framework_view.hpp"
#include "app/gui/views/play/play_view.hpp"
#include "core/formats/framework_file.hpp"
#include "core/support/text.hpp"

namespace arguarena::gui {

DocumentFiles::DocumentFiles(Workspace& workspace, QWidget* window)
    : QObject(window),
      workspace_(workspace),
      document_(workspace.document()),
      window_(window),
      reading_(workspace.new_job(this)),
      writing_(workspace.new_job(this)),
      autosave_(new Autosave(document_)) {
  autosave_->setParent(this);
  connect(autosave_, &Autosave::failed, this,
          [this](const QString& cause) { workspace_.warn(cause); });
}

bool DocumentFiles::adopt(SharedFramework framework, const QString& title, const QString& path) {
  if (!may_discard()) return false;
  reading_.abandon();
  workspace_.warn({});
  accepted_losses_.clear();
  document_.replace(std::move(framework), title, path);
  return true;
}

void DocumentFiles::start_new() {
  if (adopt(std::make_shared<Framework>(), "Untitled")) workspace_.show<FrameworkView>();
}

void DocumentFiles::choose_file() {
  const QString path = ask_file_to_open(
      window_, "Open",
      "Frameworks, tables and configs (*.json *.apx *.af *.i23 *.tgf *.gz *.xz *.csv *.tsv *.arff "
      "*.data *.kb *.aba)");
  if (!path.isEmpty()) workspace_.open(path);
}

void DocumentFiles::open(const QString& path) {
  const QFileInfo file(path);
  reading_.start(
      "Opening " + file.fileName(),
      [path](const Control& /*control*/) {
        return std::make_shared<Framework>(load_framework(path_of(path)));
      },
      [this, file](const SharedFramework& framework) {
        if (!adopt(framework, file.fileName(), file.absoluteFilePath())) return;
        remember(file.filePath());
        workspace_.show<FrameworkView>();
      });
}

void DocumentFiles::open_example(const Example& example) {
  if (!adopt(example.load(), example.title)) return;
  workspace_.show<PlayView>().challenge(example.game, "optimal",
                                        document_.framework().at(example.claim));
}

void DocumentFiles::generate() {
  const auto recipe = ask_recipe(window_);
  if (!recipe) return;
  reading_.start(
      "Generating",
      [recipe](const Control& /*control*/) {
        return std::make_shared<Framework>(
            arguarena::generate(recipe->family, recipe->shape, recipe->seed));
      },
      [this, recipe](const SharedFramework& framework) {
        const QString title =
            QString("%1-%2").arg(qt(recipe->family.name())).arg(framework->size());
        if (adopt(framework, title)) workspace_.show<FrameworkView>();
      });
}

void DocumentFiles::recover() {
  while (const auto orphan = Autosave::find_orphan()) {
    const int answer =
        ask(window_, "Restore the unsaved changes to “" + orphan->title + "”?",
            "arguarena ended before they were saved.", {"Restore", "Discard", "Not now"});
    if (answer == 0 && workspace_.attempt([&] { autosave_->restore(*orphan); })) {
      workspace_.show<FrameworkView>();
    }
    if (answer != 1) return;
    orphan->discard();
    if (QFile::exists(orphan->file)) return;
  }
}

/// A name that is being typed counts only once its field is left.
void DocumentFiles::finish_typing() const {
  if (auto* typing = qobject_cast<QLineEdit*>(window_->focusWidget())) {
    Q_EMIT typing->editingFinished();
  }
}

bool DocumentFiles::may_discard() {
  finish_typing();
  if (!document_.modified()) return true;
  const int answer = ask(window_, "Save the changes to “" + document_.title() + "”?",
                         "They are lost otherwise.", {"Save", "Discard", "Cancel"});
  return answer == 0 ? save() : answer == 1;
}

bool DocumentFiles::save() {
  return format_named_by(path_of(document_.path())) ? save_to(document_.path()) : save_as();
}

bool DocumentFiles::save_as() {
  const QString path = ask_file_to_save(
      window_, "Save the framework",
      "JSON, which holds everything (*.json);;ASPARTIX (*.apx);;ICCMA (*.af);;Trivial Graph Format "
      "(*.tgf)",
      QFileInfo(document_.title()).baseName());
  return !path.isEmpty() && save_to(path);
}

bool DocumentFiles::save_to(const QString& path) {
  finish_typing();
  workspace_.warn({});
  Format format{};
  if (!workspace_.attempt([&] { format = output_format(path_of(path)); })) return false;
  const QString lost = qt(join(lost_in(format, document_.framework())));
  if (!lost.isEmpty() && accepted_losses_ != path + lost) {
    const int answer = ask(window_, QFileInfo(path).fileName() + " cannot hold " + lost + '.',
                           "A .json file holds everything.",
                           {"Choose another format", "Save without them", "Cancel"});
    if (answer != 1) return answer == 0 && save_as();
    accepted_losses_ = path + lost;
  }
  const SharedFramework framework = document_.shared();
  const auto write = [path, placed = document_.placed()](const Control& /*control*/) {
    save_framework(*placed, path_of(path));
    return true;
  };
  const auto written = [this, path, framework](bool /*done*/) {
    if (document_.shared() == framework) document_.mark_saved(path);
    remember(path);
    workspace_.tell("Saved " + path);
  };
  // What can be edited is small, and whoever asked may be about to close it.
  if (document_.editable()) return workspace_.attempt([&] { written(write({})); });
  writing_.start("Saving", write, written);
  return true;
}

QStringList DocumentFiles::recent() {
  QStringList paths = QSettings().value("recent").toStringList();
  paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
  return paths;
}

void DocumentFiles::remember(const QString& path) {
  QStringList paths = recent();
  paths.prepend(QFileInfo(path).absoluteFilePath());
  paths.removeDuplicates();
  QSettings().setValue("recent", paths.mid(0, 10));
}

}  // namespace arguarena::gui

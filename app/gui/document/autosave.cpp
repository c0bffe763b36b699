#include "app/gui/document/autosave.hpp"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

#include "app/gui/support/strings.hpp"
#include "core/formats/framework_file.hpp"

namespace arguarena::gui {
namespace {

QDir folder() {
  return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/autosave"};
}

void remove_copy(const QString& file) {
  QFile::remove(file);
  QFile::remove(file + ".ini");
}

}  // namespace

void Autosave::Orphan::discard() const {
  remove_copy(file);
}

Autosave::Autosave(Document& document)
    : document_(document),
      file_(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      lock_(file_ + ".lock") {
  folder().mkpath(".");
  lock_.tryLock();
  writer_.setMaxThreadCount(1);
  delay_.setSingleShot(true);
  delay_.setInterval(300);
  connect(&delay_, &QTimer::timeout, this, &Autosave::save);
  connect(&document, &Document::state_changed, this, [this] {
    // Not restarted, so that steady typing is saved too.
    if (!delay_.isActive()) delay_.start();
  });
}

Autosave::~Autosave() {
  writer_.waitForDone();
  remove_copy(file_);
}

void Autosave::save() {
  if (!document_.modified()) return writer_.start([file = file_] { remove_copy(file); });
  writer_.start(
      [this, framework = document_.shared(), title = document_.title(), path = document_.path()] {
        QSettings origin(file_ + ".ini", QSettings::IniFormat);
        origin.setValue("title", title);
        origin.setValue("path", path);
        origin.sync();
        const QString cause = failure_of([&] { save_framework(*framework, path_of(file_)); });
        if (!cause.isEmpty()) Q_EMIT failed("Autosave failed: " + cause);
      });
}

std::optional<Autosave::Orphan> Autosave::find_orphan() {
  for (const QFileInfo& copy : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
    const QString file = copy.filePath();
    const auto lock = std::make_shared<QLockFile>(file + ".lock");
    lock->setStaleLockTime(0);  // Only the owner's death frees it, not its age.
    if (!lock->tryLock()) continue;
    const QSettings origin(file + ".ini", QSettings::IniFormat);
    return Orphan{file, origin.value("title", "Untitled").toString(),
                  origin.value("path").toString(), lock};
  }
  return std::nullopt;
}

void Autosave::restore(const Orphan& orphan) {
  document_.replace(std::make_shared<Framework>(load_framework(path_of(orphan.file))), orphan.title,
                    orphan.path);
  document_.history().resetClean();
  save();
  writer_.waitForDone();
  if (QFile::exists(file_)) orphan.discard();
}

}  // namespace arguarena::gui

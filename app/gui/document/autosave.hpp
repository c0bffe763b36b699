#pragma once

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>
#include <memory>
#include <optional>

#include "app/gui/document/document.hpp"

namespace arguarena::gui {

/// Keeps a copy of unsaved work in the user's data folder, and removes it when the window closes.
/// A copy whose lock has no living owner was left by a crash or a kill.
class Autosave : public QObject {
  Q_OBJECT

 public:
  struct Orphan {
    QString file;
    QString title;
    QString path;
    /// Keeps other windows from offering it too.
    std::shared_ptr<QLockFile> lock;

    void discard() const;
  };

  explicit Autosave(Document& document);
  ~Autosave() override;

  /// The newest copy that was left behind.
  static std::optional<Orphan> find_orphan();
  /// Makes it the open document, as unsaved work.
  void restore(const Orphan& orphan);

 Q_SIGNALS:
  void failed(const QString& cause);

 private:
  void save();

  Document& document_;
  QString file_;
  QLockFile lock_;
  QTimer delay_;
  /// One thread, so that writes and removals keep their order.
  QThreadPool writer_;
};

}  // namespace arguarena::gui

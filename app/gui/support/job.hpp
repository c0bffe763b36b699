#pragma once

#include <QObject>
#include <functional>
#include <memory>

#include "core/support/control.hpp"

namespace arguarena::gui {

/// Runs one piece of long work at a time, off the interface thread. The work may outlive the job,
/// so it must own all that it uses.
class Job : public QObject {
  Q_OBJECT

 public:
  explicit Job(QObject* parent = nullptr) : QObject(parent) {}
  ~Job() override;

  /// Abandons earlier work. `work(control)` runs on another thread, and then `done(result)` on this
  /// one, unless the work threw or was abandoned.
  template <class Work, class Done>
  void start(const QString& title, Work work, const Done& done) {
    launch(title, [work = std::move(work), done](const Control& control) mutable -> Step {
      auto result = std::make_shared<decltype(work(control))>(work(control));
      return [done, result] { done(std::move(*result)); };
    });
  }

  /// Asks the work to stop and drops its result, without waiting.
  void abandon();
  /// Like abandon, but at the user's wish.
  void cancel();

  bool running() const { return run_ != nullptr; }
  const QString& title() const { return title_; }
  /// From 0 to 1, or negative where the work has not said.
  double progress() const;

 Q_SIGNALS:
  void running_changed(bool running);
  void failed(const QString& cause);
  void cancelled();

 private:
  using Step = std::function<void()>;
  struct Run;

  void launch(const QString& title, std::function<Step(const Control&)> work);
  void release();

  QString title_;
  std::shared_ptr<Run> run_;
};

/// Runs the work, and gives the message of whatever it throws, or nothing.
QString failure_of(const std::function<void()>& work);

}  // namespace arguarena::gui

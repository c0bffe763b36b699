#include "app/gui/support/job.hpp"

#include <QCoreApplication>
#include <QThreadPool>
#include <atomic>

namespace arguarena::gui {

struct Job::Run {
  /// Null once abandoned. Only the interface thread touches it.
  Job* owner = nullptr;
  std::stop_source stop;
  std::atomic<double> progress = -1;
};

Job::~Job() {
  release();
}

void Job::release() {
  if (!run_) return;
  run_->owner = nullptr;
  run_->stop.request_stop();
  run_.reset();
}

void Job::abandon() {
  if (!run_) return;
  release();
  Q_EMIT running_changed(false);
}

void Job::cancel() {
  if (!run_) return;
  abandon();
  Q_EMIT cancelled();
}

double Job::progress() const {
  return run_ ? run_->progress.load() : -1;
}

void Job::launch(const QString& title, std::function<Step(const Control&)> work) {
  release();
  title_ = title;
  run_ = std::make_shared<Run>();
  run_->owner = this;
  // A short solve must not queue behind a long run.
  constexpr int most_at_once = 64;
  QThreadPool::globalInstance()->setMaxThreadCount(most_at_once);
  QThreadPool::globalInstance()->start([run = run_, work = std::move(work)] {
    const Control control{run->stop.get_token(), [&run](double share) { run->progress = share; }};
    Step finish;
    const QString cause = failure_of([&] { finish = work(control); });
    const auto deliver = [run, finish, cause] {
      Job* job = run->owner;
      if (job == nullptr) return;
      job->abandon();
      const QString fault = finish ? failure_of(finish) : cause;
      if (!fault.isEmpty()) Q_EMIT job->failed(fault);
    };
    if (!control.stop.stop_requested()) {
      QMetaObject::invokeMethod(QCoreApplication::instance(), deliver, Qt::QueuedConnection);
    }
  });
  Q_EMIT running_changed(true);
}

QString failure_of(const std::function<void()>& work) {
  try {
    work();
    return {};
  } catch (const std::bad_alloc&) {
    return "out of memory";
  } catch (const std::exception& error) {
    return QString::fromUtf8(error.what());
  }
}

}  // namespace arguarena::gui

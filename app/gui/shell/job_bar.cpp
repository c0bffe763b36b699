#include "app/gui/shell/job_bar.hpp"

#include <QAction>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

#include "app/gui/support/job.hpp"
#include "app/gui/support/widgets.hpp"

namespace arguarena::gui {

QWidget* job_bar(Job& job) {
  constexpr int steps = 1000;
  QLabel* title = caption({}, "note");
  auto* progress = new QProgressBar;
  progress->setAccessibleName("Progress");
  progress->setTextVisible(false);
  progress->setFixedWidth(140);
  QToolButton* cancel =
      tool_button(make_action(&job, nullptr, "Cancel", "Stop this work", [&job] { job.cancel(); }));
  cancel->setStyleSheet("padding: 0 4px");
  QWidget* bar = row({title, progress, cancel});
  auto* timer = new QTimer(bar);
  timer->setInterval(200);
  QObject::connect(timer, &QTimer::timeout, &job, [=, &job] {
    title->setText(job.title());
    cancel->setAccessibleName("Cancel " + job.title().toLower());
    progress->setMaximum(job.progress() < 0 ? 0 : steps);
    progress->setValue(static_cast<int>(job.progress() * steps));
    bar->show();
  });
  QObject::connect(&job, &Job::running_changed, bar, [=](bool running) {
    if (running) return timer->start();
    timer->stop();
    bar->hide();
  });
  bar->hide();
  return bar;
}

}  // namespace arguarena::gui

#pragma once

class QWidget;

namespace arguarena::gui {

class Job;

/// Shows a job's title and progress with a Cancel button, once it has run long enough to notice.
QWidget* job_bar(Job& job);

}  // namespace arguarena::gui

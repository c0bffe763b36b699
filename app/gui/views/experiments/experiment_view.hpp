#pragma once

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTimer>

#include "app/gui/views/experiments/experiment_form.hpp"
#include "app/gui/views/view.hpp"
#include "experiments/runner.hpp"

class QSlider;

namespace arguarena::gui {

class Plot;

/// Sets up one kind of experiment, runs it with a live figure, and saves or opens its results.
class ExperimentView : public View {
 public:
  /// A config or a result folder.
  void open(const QString& path) override;
  QString work_at_risk() const override;

 protected:
  /// Shared with the threads that work on it.
  struct Run {
    Setup setup;
    /// Holds its inputs, and the files that its runs save.
    QTemporaryDir folder;
    std::unique_ptr<Experiment> experiment;
    std::unique_ptr<Runner> runner;
  };

  /// `verb` is on the button that starts it. `invitation` stands where the results will be.
  ExperimentView(Workspace& workspace, ExperimentForm* form, const QString& verb,
                 const QString& invitation);

  /// The kind of experiment in a config or result folder. Nothing for any other file.
  static std::optional<std::string> kind_in(const QString& path);

  /// Says which runs keep their trained agent. It is called on another thread.
  using Keeper = bool (*)(const Experiment&, std::size_t run);
  Keeper keeps_agent = nullptr;
  /// Gets null when the results on show are no longer those of a finished run.
  virtual void show_finished(const std::shared_ptr<const Run>& /*run*/) {}
  /// Puts a row under the table of results.
  void add_below(QWidget* widget);

 private:
  QWidget* make_results(const QString& invitation);
  void open_results(const std::filesystem::path& folder, bool fills_form);
  void start();
  void execute(const std::shared_ptr<Run>& run);
  void follow_running();
  void peek();
  void show_results(Figure figure, std::vector<Section> sections,
                    const std::vector<std::string>& notes);
  void show_section();
  void redraw();
  void save_config();
  void save_folder();

  Job& running_;
  Job& peeking_;
  Job& reading_;
  Job& storing_;
  ExperimentForm* form_;
  std::shared_ptr<Run> run_;
  Figure figure_;
  std::vector<Section> sections_;
  /// Whether the form came from a file whose programs the user has not agreed to run.
  bool needs_consent_ = false;
  bool unsaved_ = false;
  QTimer peek_timer_;
  QElapsedTimer since_start_;

  QPushButton* start_;
  QPushButton* pause_;
  QPushButton* cancel_;
  QPushButton* save_;
  QSlider* smoothing_;
  QCheckBox* log_axis_;
  QWidget* curve_tools_ = nullptr;
  Plot* plot_;
  QComboBox* section_;
  QTableWidget* overview_;
  QLabel* notes_;
  QLabel* invitation_ = nullptr;
  QWidget* results_ = nullptr;
  QWidget* below_ = nullptr;
};

}  // namespace arguarena::gui

#include "app/gui/views/experiments/experiment_view.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QSlider>
#include <QTableWidget>
#include <algorithm>

#include "app/gui/plots/plot.hpp"
#include "app/gui/shell/document_files.hpp"
#include "app/gui/support/dialogs.hpp"
#include "app/gui/support/strings.hpp"
#include "core/support/output.hpp"
#include "core/support/text.hpp"
#include "experiments/folder/report_page.hpp"
#include "experiments/folder/result_folder.hpp"
#include "experiments/folder/stored_results.hpp"
#include "experiments/results/crowding.hpp"

namespace arguarena::gui {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> result_folder_of(const QString& path) {
  const QFileInfo file(path);
  if (file.isDir()) return path_of(file.absoluteFilePath());
  if (file.fileName() == manifest_file) return path_of(file.absolutePath());
  return std::nullopt;
}

Figure unfinished(Figure figure) {
  figure.caption += " Not all runs have finished.";
  return figure;
}

}  // namespace

ExperimentView::ExperimentView(Workspace& workspace, ExperimentForm* form, const QString& verb,
                               const QString& invitation)
    : View(workspace),
      running_(workspace.new_job(this)),
      peeking_(workspace.new_job(this)),
      reading_(workspace.new_job(this)),
      storing_(workspace.new_job(this)),
      form_(form),
      start_(button(verb, "Run this set-up on all cores (Ctrl+R)", guarded([this] { start(); }),
                    "primary")),
      pause_(button("Pause", "Hold the runs, or let them go on",
                    [this] { run_->runner->pause(pause_->isChecked()); })),
      cancel_(button("Cancel", "Stop, and keep the figure so far", [this] { running_.cancel(); })),
      save_(button("Save results…", "Write the folder that 'arguarena run' would",
                   guarded([this] { save_folder(); }))),
      smoothing_(new QSlider(Qt::Horizontal)),
      log_axis_(check_box("Log axis", "Spread out the start of the curves", [this] { redraw(); })),
      plot_(new Plot),
      section_(combo_box("Table", {}, [this] { show_section(); })),
      overview_(table("Summary")),
      notes_(label({}, "note")) {
  start_->setShortcut({"Ctrl+R"});
  pause_->setCheckable(true);
  set_panes(
      this,
      side_panel({form_, nullptr}, {start_, pause_, cancel_,
                                    button("Save config…", "Save this set-up for 'arguarena run'",
                                           guarded([this] { save_config(); }))}),
      make_results(invitation));
  peek_timer_.setSingleShot(true);
  connect(&peek_timer_, &QTimer::timeout, this, &ExperimentView::peek);
  connect(&running_, &Job::running_changed, this, &ExperimentView::follow_running);
  connect(&running_, &Job::cancelled, this, &ExperimentView::peek);
  connect(&running_, &Job::failed, this, &ExperimentView::peek);
  follow_running();
  save_->setEnabled(false);
}

QWidget* ExperimentView::make_results(const QString& invitation) {
  describe(smoothing_, "Smoothing", "Average each point with its neighbours");
  smoothing_->setRange(0, 10);
  smoothing_->setPageStep(1);
  smoothing_->setFixedWidth(120);
  connect(smoothing_, &QSlider::valueChanged, this, &ExperimentView::redraw);
  curve_tools_ = row({caption("Smoothing"), smoothing_, log_axis_});
  curve_tools_->hide();
  notes_->setObjectName("Notes");
  section_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  section_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  below_ = column({row({section_, nullptr}), overview_, notes_}, 10);
  below_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  results_ = column({scrolled(plot_), below_});
  results_->layout()->setSpacing(0);
  results_->hide();
  invitation_ = label(invitation, "note");
  invitation_->setAlignment(Qt::AlignCenter);
  invitation_->setMargin(60);
  invitation_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  const auto choose = [this] {
    const QString folder = ask_folder(this, "Open a result folder");
    if (!folder.isEmpty()) workspace().open(folder);
  };
  return with_bar({curve_tools_, nullptr, button("Open results…", "Show a result folder", choose),
                   save_, export_button()},
                  column({invitation_, results_}));
}

void ExperimentView::add_below(QWidget* widget) {
  below_->layout()->addWidget(widget);
}

std::optional<std::string> ExperimentView::kind_in(const QString& path) {
  if (const auto folder = result_folder_of(path)) {
    check_finished(*folder);
    return kind_of(Config(*folder / manifest_file)).name;
  }
  if (!has_json_key(path, "learners") && !has_json_key(path, "frameworks")) return std::nullopt;
  return kind_of(Config(path_of(path))).name;
}

void ExperimentView::open(const QString& path) {
  const bool fits = kind_in(path) == form_->kind();
  if (const auto folder = result_folder_of(path)) return open_results(*folder, fits);
  const fs::path file = absolute(path_of(path));
  if (!fits) {
    throw InputError(file.string(), 0,
                     "the window has no form for this kind of config; use 'arguarena run'");
  }
  // Checked whole first, so that a bad config leaves the form alone. Checking starts no program.
  const auto check = [file](const Control& /*control*/) {
    Input config = Input::open(file);
    make_experiment(Config(config, file.parent_path(), {.allow_exec = true}));
    return config;
  };
  reading_.start("Opening the config", check, [this, file](const Input& config) {
    needs_consent_ = true;
    form_->load(config, file.parent_path());
  });
}

void ExperimentView::open_results(const fs::path& folder, bool fills_form) {
  const StoredResults stored = load_results(folder);
  if (!work_at_risk().isEmpty() &&
      ask(this, "Show other results?", work_at_risk(), {"Show them", "Cancel"}) != 0) {
    return;
  }
  running_.abandon();
  peeking_.abandon();
  run_.reset();
  unsaved_ = false;
  save_->setEnabled(false);
  show_finished(nullptr);
  show_results(stored.figure, stored.sections, stored.notes);
  workspace().tell("Showing " + name_of_path(folder));
  if (!fills_form) return;
  needs_consent_ = true;
  form_->load(Input::open(folder / manifest_file), folder);
}

QString ExperimentView::work_at_risk() const {
  const QString work = "The " + qt(form_->kind()) + " experiment";
  if (running_.running()) return work + " is still running.";
  return unsaved_ ? work + "'s results have not been saved." : QString();
}

void ExperimentView::start() {
  const auto prepare = [setup = form_->setup()](const Control& /*control*/) {
    auto run = std::make_shared<Run>();
    if (!run->folder.isValid()) throw std::runtime_error(run->folder.errorString().toStdString());
    run->setup = setup;
    const fs::path folder = path_of(run->folder.path());
    setup.write_inputs(folder);
    // No program starts before the runs do.
    run->experiment = make_experiment(
        Config(Input::from_text(setup.config, "set-up"), folder, {.allow_exec = true}));
    run->runner = std::make_unique<Runner>(*run->experiment);
    return run;
  };
  running_.start("Preparing", prepare, [this](const std::shared_ptr<Run>& run) {
    const std::vector<std::string> programs = run->experiment->programs();
    if (needs_consent_ && !programs.empty()) {
      if (ask(this, "Run an outside program?",
              "This set-up came from a file, and would run:\n\n" + qt(join(programs, "\n")) +
                  "\n\nA program can do all that you can on this computer. Run it only if you "
                  "trust it.",
              {"Run it", "Do not run"}, 1) != 0) {
        return;
      }
      needs_consent_ = false;
    }
    execute(run);
  });
}

void ExperimentView::execute(const std::shared_ptr<Run>& run) {
  run_ = run;
  unsaved_ = false;
  save_->setEnabled(false);
  show_finished(nullptr);
  const auto work = [run, keeper = keeps_agent](const Control& control) {
    const auto keeps = [&](std::size_t index) {
      return keeper != nullptr && keeper(*run->experiment, index);
    };
    run->runner->execute({.folder = path_of(run->folder.path()), .keeps_agent = keeps}, control);
    Results results = run->experiment->results(run->runner->records(), control);
    results.notes = notes_of(run->runner->records());
    return results;
  };
  running_.start("Running", work, [this](Results results) {
    peeking_.abandon();
    unsaved_ = true;
    save_->setEnabled(true);
    show_results(std::move(results.figure), std::move(results.sections), results.notes);
    show_finished(run_);
    workspace().tell(QString("Finished in %1 s").arg(since_start_.elapsed() / 1e3, 0, 'f', 1));
  });
  pause_->setEnabled(true);
  since_start_.start();
  peek_timer_.start(100);
}

void ExperimentView::follow_running() {
  const bool running = running_.running();
  start_->setVisible(!running);
  cancel_->setVisible(running);
  pause_->setVisible(running);
  pause_->setChecked(false);
  pause_->setEnabled(false);
  if (!running) peek_timer_.stop();
}

void ExperimentView::peek() {
  if (!run_ || save_->isEnabled()) return;
  peeking_.start(
      "Drawing",
      [run = run_](const Control& /*control*/) { return unfinished(run->runner->figure()); },
      [this](Figure figure) {
        if (figure != figure_) show_results(std::move(figure), {}, {});
        if (!running_.running()) return;
        // Seldom enough to take only a few percent of one core from the runs.
        peek_timer_.start(qRound(std::clamp(25 * plot_->milliseconds_to_draw(), 250.0, 2500.0)));
      });
}

void ExperimentView::show_results(Figure figure, std::vector<Section> sections,
                                  const std::vector<std::string>& notes) {
  figure_ = std::move(figure);
  sections_ = std::move(sections);
  std::erase_if(sections_, [](const Section& section) { return section.table.size() < 2; });
  section_->clear();
  for (const Section& section : sections_) section_->addItem(qt(section.title));
  section_->setVisible(sections_.size() > 1);
  show_section();
  const auto shown = std::span(notes).first(std::min<std::size_t>(notes.size(), 3));
  notes_->setText(qt(join({shown.begin(), shown.end()}, "\n")));
  notes_->setVisible(!notes.empty());
  below_->setVisible(!sections_.empty());
  curve_tools_->setVisible(!figure_.heat_map);
  invitation_->hide();
  results_->show();
  redraw();
}

void ExperimentView::show_section() {
  const Section section =
      sections_.empty() ? Section() : shortened(sections_[section_->currentIndex()]);
  fill_table(overview_, section.table);
  section_->setToolTip(tooltip(qt(section.explanation)));
  const int row_height = overview_->verticalHeader()->defaultSectionSize();
  const bool short_figure = figure_.heat_map || figure_.panels.size() <= figure_.columns;
  overview_->setFixedHeight(row_height * std::min(overview_->rowCount(), short_figure ? 6 : 4) +
                            overview_->horizontalHeader()->sizeHint().height() + 4);
}

void ExperimentView::redraw() {
  plot_->show_figure(figure_,
                     {log_axis_->isChecked(), static_cast<std::size_t>(smoothing_->value())});
}

void ExperimentView::save_config() {
  const Setup setup = form_->setup();
  const QString path =
      ask_file_to_save(this, "Save the config", "Config (*.json)", qt(form_->kind()));
  if (path.isEmpty()) return;
  storing_.start(
      "Saving",
      [setup, file = path_of(path)](const Control& /*control*/) {
        setup.write_inputs(file.parent_path());
        write_file(file, setup.config);
        return setup.input_name;
      },
      [this, path](const std::string& input) {
        DocumentFiles::remember(path);
        workspace().tell("Saved " + path + (input.empty() ? "" : ", and beside it " + qt(input)));
      });
}

void ExperimentView::save_folder() {
  const QString path = ask_folder(this, "Choose a folder for the results");
  if (path.isEmpty()) return;
  const auto work = [run = run_, folder = path_of(path)](const Control& control) {
    ResultFolder results(folder, *run->experiment, {});
    results.adopt(run->runner->records());
    const Figure figure = results.finish(control).figure;
    fs::copy(path_of(run->folder.path()), folder,
             fs::copy_options::recursive | fs::copy_options::skip_existing);
    return figure;
  };
  storing_.start("Saving", work, [this, path, run = run_](const Figure& figure) {
    const auto present = [draw = prepare_export(figure, {}, path_of(path) / picture_file(figure)),
                          path](const Control& /*control*/) {
      draw();
      write_report(path_of(path));
      return true;
    };
    storing_.start("Saving", present, [this, path, run](bool /*done*/) {
      if (run == run_) unsaved_ = false;
      DocumentFiles::remember(path);
      workspace().tell("Saved the results in " + path);
    });
  });
}

}  // namespace arguarena::gui

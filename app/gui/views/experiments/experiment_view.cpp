#include "app/gui/views/experiments/experiment_view.hpp"

#include <QCheckBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QSlider>
#include <QTableWidget>
#include <algorithm>
#include <variant>

#include "app/gui/plots/plot.hpp"
#include "app/gui/shell/document_files.hpp"
#include "app/gui/support/dialogs.hpp"
#include "app/gui/support/strings.hpp"
#include "core/support/output.hpp"
#include "core/support/text.hpp"
#include "experiments/result_folder.hpp"

namespace arguarena::gui {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> result_folder_of(const QString& path) {
  const QFileInfo file(path);
  if (file.isDir()) return path_of(file.absoluteFilePath());
  if (file.fileName() == "manifest.json") return path_of(file.absolutePath());
  return std::nullopt;
}

std::string kind_of(const JsonValue& config) {
  const JsonValue* kind = config.find("kind");
  return kind != nullptr ? lower_case(kind->string()) : experiment_kinds().entries().front().name;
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
  below_ = column({overview_, notes_}, 10);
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
    const Input config = Input::from_text(load_results(*folder).config, path.toStdString());
    return kind_of(JsonValue::parse(config));
  }
  if (!has_json_key(path, "learners") && !has_json_key(path, "frameworks")) return std::nullopt;
  const Input config = Input::open(path_of(path));
  return kind_of(JsonValue::parse(config));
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
  show_results(stored.figure, stored.overview, {});
  workspace().tell("Showing " + name_of_path(folder));
  if (!fills_form) return;
  needs_consent_ = true;
  form_->load(Input::from_text(stored.config, (folder / "manifest.json").string()), folder);
}

QString ExperimentView::work_at_risk() const {
  const QString work = "The " + qt(form_->kind()) + " experiment";
  if (running_.running()) return work + " is still running.";
  return unsaved_ ? work + "'s results have not been saved." : QString();
}

void ExperimentView::start() {
  // The run, or else the program that stands in its way.
  using Prepared = std::variant<std::shared_ptr<Run>, std::string>;
  const auto prepare = [setup = form_->setup(),
                        allowed = !needs_consent_](const Control&) -> Prepared {
    auto run = std::make_shared<Run>();
    if (!run->folder.isValid()) throw std::runtime_error(run->folder.errorString().toStdString());
    run->setup = setup;
    const fs::path folder = path_of(run->folder.path());
    setup.write_inputs(folder);
    try {
      run->experiment = make_experiment(
          Config(Input::from_text(setup.config, "set-up"), folder, {.allow_exec = allowed}));
    } catch (const ConsentNeeded& needed) {
      return needed.command;
    }
    run->runner = std::make_unique<Runner>(*run->experiment);
    return run;
  };
  running_.start("Preparing", prepare, [this](const Prepared& prepared) {
    if (prepared.index() == 0) return execute(std::get<0>(prepared));
    QStringList programs = form_->programs() << qt(std::get<1>(prepared));
    programs.removeDuplicates();
    if (ask(this, "Run an outside program?",
            "This set-up came from a file, and would run:\n\n" + programs.join('\n') +
                "\n\nA program can do all that you can on this computer. Run it only if you trust "
                "it.",
            {"Run it", "Do not run"}, 1) == 0) {
      needs_consent_ = false;
      start();
    }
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
    return std::pair(run->runner->figure(), run->experiment->overview(run->runner->records()));
  };
  running_.start("Running", work, [this](std::pair<Figure, ResultTable> results) {
    peeking_.abandon();
    unsaved_ = true;
    save_->setEnabled(true);
    std::vector<std::string> notes = run_->runner->notes();
    notes.resize(std::min<std::size_t>(notes.size(), 3));
    show_results(std::move(results.first), results.second, qt(join(notes, "\n")));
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

void ExperimentView::show_results(Figure figure, const ResultTable& overview,
                                  const QString& notes) {
  figure_ = std::move(figure);
  fill_table(overview_, overview);

  const int row_height = overview_->verticalHeader()->defaultSectionSize();
  const bool short_figure = figure_.heat_map || figure_.panels.size() <= figure_.columns;
  overview_->setFixedHeight(row_height * std::min(overview_->rowCount(), short_figure ? 8 : 4) +
                            overview_->horizontalHeader()->sizeHint().height() + 4);
  notes_->setText(notes);
  notes_->setVisible(!notes.isEmpty());
  below_->setVisible(!overview.empty());
  curve_tools_->setVisible(!figure_.heat_map);
  invitation_->hide();
  results_->show();
  redraw();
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
  const auto work = [run = run_, folder = path_of(path)](const Control& /*control*/) {
    save_results(folder, *run->experiment, run->runner->records());
    fs::copy(path_of(run->folder.path()), folder,
             fs::copy_options::recursive | fs::copy_options::skip_existing);
    return run;
  };
  storing_.start("Saving", work, [this, path](const std::shared_ptr<Run>& run) {
    export_figure(run->runner->figure(), {}, path_of(path) / run->experiment->picture_file());
    if (run == run_) unsaved_ = false;
    DocumentFiles::remember(path);
    workspace().tell("Saved the results in " + path);
  });
}

}  // namespace arguarena::gui

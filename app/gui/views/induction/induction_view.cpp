#include "app/gui/views/induction/induction_view.hpp"

#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

#include "agents/induction/data/schema.hpp"
#include "agents/induction/learners/learner.hpp"
#include "app/gui/plots/plot.hpp"
#include "app/gui/support/dialogs.hpp"
#include "app/gui/support/spec_form.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/views/induction/argument_stepper.hpp"
#include "core/support/text.hpp"
#include "experiments/induction/comparison.hpp"
#include "experiments/induction/default_table.hpp"

namespace arguarena::gui {
namespace {

using induction::Study;
using induction::Table;

enum Tab { table_tab, argument_tab, comparison_tab };

constexpr std::size_t preview_rows = 100;
constexpr std::size_t preview_columns = 60;

ResultTable preview_of(const Table& table) {
  const std::size_t columns = std::min(table.columns.size(), preview_columns);
  ResultTable rows(std::min(table.size(), preview_rows) + 1);
  for (std::size_t column = 0; column < columns; ++column) {
    rows.front().push_back(table.columns[column].name);
    for (induction::Row row = 0; row + 1 < rows.size(); ++row) {
      rows[row + 1].emplace_back(table.text(row, column));
    }
  }
  return rows;
}

}  // namespace

InductionView::InductionView(Workspace& workspace)
    : View(workspace),
      reading_(workspace.new_job(this)),
      comparing_(workspace.new_job(this)),
      source_(label({}, "heading")),
      notes_(label({}, "note")),
      // In the order of induction::Header.
      header_(combo_box("First row", {"as it looks", "names", "data"}, [this] { load(path_); })),
      target_(combo_box("Class", {})),
      excluded_(field("Leave out", "Columns not to learn from, with commas between them")),
      nominal_(field("Not numeric", "Columns whose numbers are only names, or 'all'")),
      learners_(new SpecList("Learner", {&induction::learners(),
                                         [this](const Entry& entry) {
                                           return induction::learners()[entry.name].relational ==
                                                  (table_ && table_->ontology);
                                         }})),
      methods_(new SpecList("Method", {&induction::methods()})),
      split_(new SpecForm("Split", {&induction::splits(),
                                    [](const Entry& entry) { return entry.name != "files"; }})),
      agents_(new ParameterField(Parameter::whole("agents", 2, 1, 1e6, "how many share the rows"),
                                 "Agents")),
      folds_(new ParameterField(
          Parameter::whole("folds", 10, 0, 1e6, "parts for cross-validation; 0 tests nothing"),
          "Folds")),
      seed_(seed_field()),
      preview_(table("Preview")),
      stepper_(new ArgumentStepper(workspace)),
      baseline_(label({}, "note")),
      results_(table("Results")),
      plot_(new Plot),
      tabs_(tabs({{"Table", column({preview_}, 12)},
                  {"Argument", stepper_},
                  {"Comparison", make_comparison()}})) {
  learners_->set_texts({induction::default_learner({}).name()});
  methods_->set_texts({"individual", "centralized", "radi", induction::default_method().name()});
  set_panes(this, make_panel(), tabs_);
  show_table(std::make_shared<Table>(induction::default_table()));
}

QWidget* InductionView::make_panel() {
  source_->setObjectName("Source");
  excluded_->setPlaceholderText("no columns");
  nominal_->setPlaceholderText("no columns");
  const auto choose = [this] {
    const QString path = ask_file_to_open(this, "Open a table",
                                          "Tables (*.csv *.tsv *.arff *.data *.json *.gz *.xz)");
    if (!path.isEmpty()) open(path);
  };
  return side_panel(
      {source_, notes_, form({target_, header_, excluded_, nominal_}), learners_, methods_,
       label("Sharing and testing", "heading"), form({split_, agents_, folds_, seed_}), nullptr},
      {button("Argue", "Let the agents argue, and compare the methods", guarded([this] { run(); }),
              "primary"),
       button("Open table…", "CSV, TSV, ARFF or relational JSON", guarded(choose))});
}

QWidget* InductionView::make_comparison() {
  const auto save = [this] {
    const QString path =
        ask_file_to_save(this, "Save the comparison", "Table (*.csv)", "comparison");
    if (!path.isEmpty()) save_csv(numbers_, path_of(path));
  };
  baseline_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  return with_bar({baseline_, button("Save table…", "Save these numbers as CSV", guarded(save)),
                   export_button()},
                  stacked(column({results_}, 12), scrolled(plot_), 1, 2));
}

bool InductionView::opens(const QString& path) {
  return QStringList{".csv", ".tsv", ".arff", ".data"}.contains(qt(format_ending(path_of(path)))) ||
         has_json_key(path, "sorts");
}

void InductionView::open(const QString& path) {
  header_->setCurrentIndex(0);
  load(path);
}

void InductionView::load(const QString& path) {
  // Kept even if it fails, so that another choice of first row tries this file again.
  path_ = path;
  workspace().warn({});
  std::vector<std::string> files;
  if (!path.isEmpty()) files.push_back(path.toStdString());
  const auto header = static_cast<induction::Header>(header_->currentIndex());
  reading_.start(
      "Reading the table",
      [files, header](const Control& /*control*/) {
        return std::make_shared<Table>(induction::load_table_or_default(files, header));
      },
      [this](std::shared_ptr<const Table> table) { show_table(std::move(table)); });
}

void InductionView::show_table(std::shared_ptr<const Table> table) {
  comparing_.abandon();
  table_ = std::move(table);
  source_->setText(QFileInfo(qt(table_->name)).fileName() + ": " +
                   qt(counted(table_->size(), "row")));
  std::vector<std::string> notes = table_->notes;
  if (table_->size() > preview_rows || table_->columns.size() > preview_columns) {
    notes.emplace_back("The preview shows only the start of the table.");
  }
  notes_->setText(qt(join(notes, " ")));
  target_->clear();
  for (const induction::TextColumn& each : table_->columns) target_->addItem(qt(each.name));
  target_->setCurrentIndex(target_->count() - 1);
  excluded_->clear();
  nominal_->clear();
  learners_->refresh();
  fill_table(preview_, preview_of(*table_));
  tabs_->setCurrentIndex(table_tab);
  for (const Tab tab : {argument_tab, comparison_tab}) tabs_->setTabEnabled(tab, false);
}

void InductionView::run() {
  Study study{.split = split_->spec(),
              .agents = agents_->whole(),
              .folds = folds_->whole(),
              .seed = seed_->whole(),
              .curves = true};
  study.learners = learners_->specs();
  study.methods = methods_->specs();
  const induction::ColumnChoices choices{target_->currentText().toStdString(),
                                         split(nominal_->text().toStdString(), ','),
                                         split(excluded_->text().toStdString(), ',')};
  const auto prepare = [table = table_, choices, study](const Control& /*control*/) mutable {
    study.data = std::make_shared<induction::Dataset>(induction::prepare(*table, choices));
    const std::string changes = join(study.complete(), " ");
    return std::pair(std::make_shared<const Study>(study),
                     join(study.data->notes, " ") + ' ' + changes);
  };
  comparing_.start("Preparing", prepare, [this](const auto& prepared) {
    notes_->setText(qt(prepared.second).trimmed());
    start(prepared.first);
  });
}

void InductionView::start(const std::shared_ptr<const Study>& study) {
  const bool argues = stepper_->show_study(study);
  tabs_->setTabEnabled(comparison_tab, false);
  tabs_->setTabEnabled(argument_tab, argues);
  tabs_->setCurrentIndex(argues ? argument_tab : table_tab);
  comparing_.start(
      "Comparing", [study](const Control& control) { return induction::compare(*study, control); },
      [this, study, argues](const induction::Comparison& comparison) {
        show_comparison(comparison, *study);
        if (!argues) tabs_->setCurrentIndex(comparison_tab);
      });
}

void InductionView::show_comparison(const induction::Comparison& comparison, const Study& study) {
  numbers_ = comparison.numbers();
  fill_table(results_, comparison.table());
  plot_->show_figure(comparison.figure());
  baseline_->setText(qt(induction::describe(study)).section('\n', -1) +
                     QString(". Always guessing the commonest class scores %1%.")
                         .arg(comparison.majority_baseline, 0, 'f', 1));
  tabs_->setTabEnabled(comparison_tab, true);
}

}  // namespace arguarena::gui

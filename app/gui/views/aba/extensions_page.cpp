#include "app/gui/views/aba/extensions_page.hpp"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTextBrowser>
#include <QToolButton>
#include <QVBoxLayout>

#include "app/gui/shell/document_files.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/views/controls.hpp"
#include "app/gui/views/semantics_view.hpp"
#include "core/aba/abstraction.hpp"
#include "core/aba/acceptance.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::gui {
namespace {

constexpr std::size_t most_extensions = 256;
constexpr std::size_t most_rows = 1000;

}  // namespace

struct ExtensionsPage::Solved {
  Solved(const aba::Reading& reading, const Control& control) {
    try {
      document = aba::read_document(reading, control);
    } catch (const InputError& error) {
      fault = error.what();
      return;
    }
    const aba::Reasoner reasoner(document.framework, control);
    counts.resize(document.framework.size());
    reasoner.for_each_stable([&](const aba::Extension& extension) {
      control.check();
      complete = extensions.size() < most_extensions;
      if (!complete) return false;
      const aba::Marks derived =
          aba::derive(document.framework, extensions.emplace_back(extension));
      for (const aba::Atom atom : document.framework.atoms()) counts[atom] += derived[atom];
      return true;
    });
    std::ranges::copy(document.framework.atoms(), std::back_inserter(by_name));
    names = document.names(by_name);
    std::ranges::sort(by_name,
                      [&](aba::Atom one, aba::Atom other) { return names[one] < names[other]; });
    if (!document.examples.atoms().empty()) fit = reasoner.fit(document.examples);
  }

  QString summary() const {
    if (!fault.isEmpty()) return "The text has a fault.";
    if (extensions.empty()) return "There is no stable extension.";
    const QString count =
        (complete ? "" : "Over ") + qt(counted(extensions.size(), "stable extension"));
    if (!fit) return count + '.';
    if (extensions.size() == 1)
      return count + (fit->all ? ", which fits" : ", which does not fit") + " the examples.";
    return count +
           (fit->all    ? ". All fit"
            : fit->some ? ". Some fit"
                        : ". None fits") +
           " the examples.";
  }

  std::string reach(aba::Atom atom) const {
    if (counts[atom] < extensions.size()) return "only some";
    return complete ? "all" : "all that are listed";
  }

  QString fault;
  aba::Document document;
  std::vector<std::string> names;
  std::vector<aba::Atom> by_name;
  std::vector<aba::Extension> extensions;
  bool complete = true;
  /// How many of those extensions derive each atom.
  std::vector<std::size_t> counts;
  std::optional<aba::Fit> fit;
};

ExtensionsPage::ExtensionsPage(Workspace& workspace, std::function<void(const QString&)> on_fault)
    : workspace_(workspace),
      on_fault_(std::move(on_fault)),
      job_(workspace.new_job(this)),
      summary_(label({}, "lead")),
      counter_(caption({})),
      previous_(
          step_action(this, "extension", -1, [this](int by) { show_extension(position_ + by); })),
      next_(step_action(this, "extension", 1, [this](int by) { show_extension(position_ + by); })),
      filter_(field("Filter", "Show only the atoms that hold this text")),
      atoms_(table("Accepted atoms")),
      derivation_(text_pane("Derivation")) {
  summary_->setObjectName("Summary");
  counter_->setObjectName("Position");
  // In the editors beside this page, those keys must still scroll.
  addActions({previous_, next_});
  for (QAction* step : actions()) step->setShortcutContext(Qt::WidgetWithChildrenShortcut);
  filter_->setPlaceholderText("Filter");
  derivation_->setFont(code_font());
  derivation_->setPlaceholderText("Select an atom to see how it is derived.");
  connect(filter_, &QLineEdit::textChanged, this, [this] { show_extension(position_); });
  connect(atoms_, &QTableWidget::itemSelectionChanged, this, [this] { show_derivation(); });
  (new QVBoxLayout(this))
      ->addWidget(column(
          {summary_,
           row({tool_button(previous_), counter_, tool_button(next_), filter_,
                button("Open as framework", "Turn a flat framework into arguments and attacks",
                       [this] { open_as_framework(); })}),
           stacked(atoms_, derivation_, 3, 1)}));
}

void ExtensionsPage::solve(const aba::Reading& reading) {
  job_.start(
      "Solving",
      [reading](const Control& control) {
        return std::make_shared<const Solved>(reading, control);
      },
      [this](std::shared_ptr<const Solved> solved) { show_solved(std::move(solved)); });
}

void ExtensionsPage::show_solved(std::shared_ptr<const Solved> solved) {
  solved_ = std::move(solved);
  summary_->setText(solved_->summary());
  on_fault_(solved_->fault);
  show_extension(0);
}

void ExtensionsPage::show_extension(int position) {
  const int count = solved_ ? static_cast<int>(solved_->extensions.size()) : 0;
  position_ = position;
  previous_->setEnabled(position > 0);
  next_->setEnabled(position + 1 < count);
  counter_->setText(count == 0 ? "No extension"
                               : QString("Extension %1 of %2").arg(position + 1).arg(count));
  std::vector<std::vector<std::string>> rows{{"Atom", "As", "In which extensions"}};
  listed_.clear();
  if (count > 0) {
    const aba::Framework& framework = solved_->document.framework;
    std::vector<aba::RuleId> reasons;
    const aba::Marks derived = aba::derive(framework, solved_->extensions[position], &reasons);
    const std::string wanted = filter_->text().trimmed().toStdString();
    std::array<std::vector<aba::Atom>, 3> kinds;
    for (const aba::Atom atom : solved_->by_name) {
      if (derived[atom] == 0) continue;
      kinds[framework.is_assumption(atom)           ? 1
            : framework.body(reasons[atom]).empty() ? 2
                                                    : 0]
          .push_back(atom);
    }
    constexpr std::array roles{"a claim", "an assumption", "a fact"};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
      for (const aba::Atom atom : kinds[kind]) {
        if (listed_.size() == most_rows) break;
        const std::string& name = solved_->names[atom];
        if (name.find(wanted) == std::string::npos) continue;
        rows.push_back({name, roles[kind], solved_->reach(atom)});
        listed_.push_back(atom);
      }
    }
  }
  if (listed_.size() == most_rows) rows.push_back({"Use the filter to see others.", "", ""});
  atoms_->clearSelection();
  fill_table(atoms_, rows);
}

void ExtensionsPage::show_derivation() {
  const auto chosen = atoms_->selectedItems();
  if (chosen.empty() || chosen.front()->row() >= std::ssize(listed_)) return derivation_->clear();
  const aba::Document& document = solved_->document;
  derivation_->setPlainText(qt(aba::derivation_text(
      document, aba::derivation(document.framework, solved_->extensions[position_],
                                listed_[chosen.front()->row()]))));
}

void ExtensionsPage::open_as_framework() {
  if (!solved_ || !solved_->fault.isEmpty()) return workspace_.warn("Mend the text first.");
  if (job_.running()) return workspace_.tell("The extensions are still being found.");
  job_.start(
      "Building the arguments",
      [solved = solved_](const Control& control) {
        return std::make_shared<const Framework>(
            aba::abstract_framework(solved->document, control));
      },
      [this](const SharedFramework& framework) {
        if (workspace_.files().adopt(framework, "Arguments from rules"))
          workspace_.show<SemanticsView>();
      });
}

}  // namespace arguarena::gui

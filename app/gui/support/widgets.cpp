#include "app/gui/support/widgets.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QStyle>
#include <QTabWidget>
#include <QTableWidget>
#include <QTextBrowser>
#include <QToolButton>

#include "app/gui/support/strings.hpp"
#include "app/gui/support/theme.hpp"

namespace arguarena::gui {
namespace {

QWidget* box(QBoxLayout::Direction direction, const Widgets& widgets, int margin) {
  auto* frame = new QFrame;
  auto* layout = new QBoxLayout(direction, frame);
  layout->setContentsMargins(margin, margin, margin, margin);
  layout->setSpacing(8);
  for (QWidget* widget : widgets) {
    if (widget == nullptr) {
      layout->addStretch();
    } else {
      layout->addWidget(widget);
    }
  }
  return frame;
}

QSplitter* splitter(Qt::Orientation orientation, QWidget* first, QWidget* second,
                    const QList<int>& sizes) {
  auto* panes = new QSplitter(orientation);
  panes->setHandleWidth(1);
  panes->setChildrenCollapsible(false);
  panes->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  panes->addWidget(first);
  panes->addWidget(second);
  panes->setSizes(sizes);
  return panes;
}

}  // namespace

void describe(QWidget* widget, const QString& name, const QString& tip) {
  widget->setAccessibleName(name);
  widget->setToolTip(tooltip(tip));
}

void set_role(QWidget* widget, const char* role) {
  widget->setProperty("role", role);
  if (widget->testAttribute(Qt::WA_WState_Polished)) {
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
  }
}

QLabel* caption(const QString& text, const char* role) {
  auto* made = new QLabel;
  made->setTextFormat(Qt::PlainText);
  made->setText(text);
  made->setIndent(0);
  set_role(made, role);
  return made;
}

QLabel* label(const QString& text, const char* role) {
  QLabel* made = caption(text, role);
  made->setWordWrap(true);
  // Or else one long name would widen the whole panel.
  made->setMinimumWidth(1);
  return made;
}

QLabel* rich_card(const QString& name) {
  QLabel* made = label({}, "card");
  made->setTextFormat(Qt::RichText);
  made->setTextInteractionFlags(Qt::TextSelectableByMouse);
  made->setAlignment(Qt::AlignTop);
  // An accessible name would be spoken instead of the text.
  made->setObjectName(name);
  made->setAccessibleDescription(name);
  return made;
}

QTextBrowser* text_pane(const QString& name) {
  auto* made = new QTextBrowser;
  made->setAccessibleName(name);
  made->setOpenLinks(false);
  made->document()->setDocumentMargin(8);
  return made;
}

QString coloured(const QString& text, const QColor& colour) {
  return "<b style='color:" + colour.name() + "'>" + html(text) + "</b>";
}

QPushButton* button(const QString& text, const QString& tip, const Action& action,
                    const char* role) {
  auto* made = new QPushButton(without_mnemonics(text));
  describe(made, QString(text).remove(u'…'), tip);
  set_role(made, role);
  QObject::connect(made, &QPushButton::clicked, made, action);
  return made;
}

QAction* make_action(QObject* parent, const char* icon_name, const QString& text,
                     const QString& tip, const Action& action) {
  auto* made = new QAction(text, parent);
  if (icon_name != nullptr) made->setIcon(icon(icon_name));
  made->setToolTip(tip);
  QObject::connect(made, &QAction::triggered, parent, action);
  return made;
}

QToolButton* tool_button(QAction* action, bool with_text) {
  auto* made = new QToolButton;
  made->setDefaultAction(action);
  made->setAccessibleName(action->iconText().remove(u'…'));
  made->setIconSize({20, 20});
  made->setFocusPolicy(Qt::TabFocus);
  made->setToolButtonStyle(with_text ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
  return made;
}

QCheckBox* check_box(const QString& text, const QString& tip, const Action& changed) {
  auto* made = new QCheckBox(without_mnemonics(text));
  describe(made, text, tip);
  if (changed) QObject::connect(made, &QCheckBox::clicked, made, changed);
  return made;
}

QComboBox* combo_box(const QString& name, const std::vector<std::string>& choices,
                     const Action& changed) {
  auto* made = new QComboBox;
  made->setAccessibleName(name);
  made->setMaxVisibleItems(20);
  made->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  made->setMinimumContentsLength(6);
  made->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  for (const std::string& choice : choices) made->addItem(qt(choice));
  if (changed) QObject::connect(made, &QComboBox::activated, made, changed);
  return made;
}

QLineEdit* field(const QString& name, const QString& tip, const QString& text) {
  auto* made = new QLineEdit(text);
  describe(made, name, tip);
  return made;
}

QWidget* row(const Widgets& widgets, int margin) {
  return box(QBoxLayout::LeftToRight, widgets, margin);
}

QWidget* column(const Widgets& widgets, int margin) {
  return box(QBoxLayout::TopToBottom, widgets, margin);
}

QFormLayout* form_layout(QWidget* parent) {
  auto* layout = new QFormLayout(parent);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setHorizontalSpacing(10);
  layout->setVerticalSpacing(6);
  layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
  return layout;
}

QWidget* form(const Widgets& fields) {
  auto* frame = new QFrame;
  QFormLayout* layout = form_layout(frame);
  for (QWidget* input : fields) layout->addRow(input->accessibleName(), input);
  return frame;
}

QWidget* with_bar(const Widgets& tools, QWidget* content) {
  QWidget* bar = row(tools);
  bar->layout()->setContentsMargins(10, 5, 10, 5);
  bar->layout()->setSpacing(4);
  bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  set_role(bar, "bar");
  QWidget* whole = column({bar, content});
  whole->layout()->setSpacing(0);
  return whole;
}

QWidget* scrolled(QWidget* content) {
  auto* area = new QScrollArea;
  area->setWidget(content);
  area->setWidgetResizable(true);
  area->setFocusPolicy(Qt::NoFocus);
  return area;
}

QWidget* side_panel(const Widgets& widgets, const Widgets& footer) {
  QWidget* panel = column({scrolled(column(widgets, 14))});
  panel->layout()->setSpacing(0);
  panel->setMinimumWidth(240);
  if (footer.empty()) return panel;
  QWidget* buttons = row(footer, 12);
  set_role(buttons, "footer");
  panel->layout()->addWidget(buttons);
  return panel;
}

QWidget* stacked(QWidget* upper, QWidget* lower, int upper_share, int lower_share) {
  return splitter(Qt::Vertical, upper, lower, {1000 * upper_share, 1000 * lower_share});
}

QWidget* beside(QWidget* left, QWidget* right, int left_share, int right_share) {
  return splitter(Qt::Horizontal, left, right, {1000 * left_share, 1000 * right_share});
}

QTabWidget* tabs(const std::vector<std::pair<QString, QWidget*>>& pages) {
  auto* made = new QTabWidget;
  for (const auto& [title, page] : pages) made->addTab(page, title);
  return made;
}

void set_panes(QWidget* view, QWidget* panel, QWidget* content) {
  const int width = view->fontMetrics().height() * 20;
  QSplitter* panes = splitter(Qt::Horizontal, panel, content, {width, 2 * width});
  panes->setStretchFactor(1, 1);
  auto* layout = new QHBoxLayout(view);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(panes);
}

QTableWidget* table(const QString& name) {
  auto* made = new QTableWidget;
  made->setAccessibleName(name);
  made->setEditTriggers(QAbstractItemView::NoEditTriggers);
  made->setSelectionBehavior(QAbstractItemView::SelectRows);
  made->setSelectionMode(QAbstractItemView::SingleSelection);
  made->setTabKeyNavigation(false);
  made->setAlternatingRowColors(true);
  made->setShowGrid(false);
  made->setWordWrap(false);
  made->verticalHeader()->hide();
  QHeaderView* header = made->horizontalHeader();
  header->setStretchLastSection(true);
  header->setHighlightSections(false);
  header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  header->setResizeContentsPrecision(20);
  return made;
}

void fill_table(QTableWidget* table, const std::vector<std::vector<std::string>>& rows) {
  table->setRowCount(0);
  table->setColumnCount(rows.empty() ? 0 : static_cast<int>(rows.front().size()));
  table->setRowCount(std::max(0, static_cast<int>(rows.size()) - 1));
  for (int line = 0; line < std::ssize(rows); ++line) {
    for (int place = 0; place < std::ssize(rows[line]); ++place) {
      auto* cell = new QTableWidgetItem(qt(rows[line][place]));
      if (line == 0) {
        table->setHorizontalHeaderItem(place, cell);
      } else {
        table->setItem(line - 1, place, cell);
      }
    }
  }
  table->resizeColumnsToContents();
}

}  // namespace arguarena::gui

#pragma once

#include <QWidget>
#include <functional>
#include <string>
#include <vector>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableWidget;
class QTabWidget;
class QTextBrowser;
class QToolButton;

namespace arguarena::gui {

using Action = std::function<void()>;
/// In a row or column, null stands for space that stretches.
using Widgets = std::vector<QWidget*>;

/// Gives a widget the name that a screen reader speaks, and a tooltip.
void describe(QWidget* widget, const QString& name, const QString& tip = {});
/// Picks one of the looks in resources/style.qss.
void set_role(QWidget* widget, const char* role);

/// Wrapping text that is never read as markup. Roles: title, lead, heading, note, fault, card.
QLabel* label(const QString& text, const char* role = "");
/// A label that does not wrap.
QLabel* caption(const QString& text, const char* role = "");
/// A card for markup, into which users' text goes through html().
QLabel* rich_card(const QString& name);
/// Like a rich card, for markup that may need to scroll.
QTextBrowser* text_pane(const QString& name);
/// Markup for a bold phrase in a colour.
QString coloured(const QString& text, const QColor& colour);

QPushButton* button(const QString& text, const QString& tip, const Action& action,
                    const char* role = "");
QToolButton* tool_button(QAction* action, bool with_text = false);
QAction* make_action(QObject* parent, const char* icon_name, const QString& text,
                     const QString& tip, const Action& action);
QCheckBox* check_box(const QString& text, const QString& tip, const Action& changed = {});
/// `changed` follows only the user's own choices.
QComboBox* combo_box(const QString& name, const std::vector<std::string>& choices,
                     const Action& changed = {});
QLineEdit* field(const QString& name, const QString& tip, const QString& text = {});

QWidget* row(const Widgets& widgets, int margin = 0);
QWidget* column(const Widgets& widgets, int margin = 0);
/// Fields beside their accessible names.
QWidget* form(const Widgets& fields);
QFormLayout* form_layout(QWidget* parent);
/// A strip of tools above content.
QWidget* with_bar(const Widgets& tools, QWidget* content);
/// Scrolls where there is less room than the content needs.
QWidget* scrolled(QWidget* content);
/// A column that scrolls, above a row of buttons that stays in sight.
QWidget* side_panel(const Widgets& widgets, const Widgets& footer = {});
/// One above the other, with a divider to drag. The shares say how they split the height.
QWidget* stacked(QWidget* upper, QWidget* lower, int upper_share, int lower_share);
QWidget* beside(QWidget* left, QWidget* right, int left_share, int right_share);
QTabWidget* tabs(const std::vector<std::pair<QString, QWidget*>>& pages);
/// Fills a view with a panel of settings and, beside it, the content.
void set_panes(QWidget* view, QWidget* panel, QWidget* content);

/// A read-only table.
QTableWidget* table(const QString& name);
/// The first row is the header.
void fill_table(QTableWidget* table, const std::vector<std::vector<std::string>>& rows);

}  // namespace arguarena::gui

#pragma once

#include <QStringList>

class QWidget;

namespace arguarena::gui {

/// Gives the position of the chosen answer. Escape chooses the last, and Enter the preferred one.
int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers,
        int preferred = 0);

/// These give nothing where the user cancels, and start in the folder last used.
/// Filters are written "Picture (*.png);;Table (*.csv)".
QString ask_file_to_open(QWidget* parent, const QString& title, const QString& filters);
QString ask_folder(QWidget* parent, const QString& title);
/// A name typed without an ending gets that of the chosen filter.
QString ask_file_to_save(QWidget* parent, const QString& title, const QString& filters,
                         const QString& suggestion);

}  // namespace arguarena::gui

#include "app/gui/support/dialogs.hpp"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include "app/gui/support/strings.hpp"

namespace arguarena::gui {
namespace {

QString chosen_in(QFileDialog& dialog) {
  QSettings settings;
  dialog.setDirectory(settings.value("folder", QDir::currentPath()).toString());
  if (dialog.exec() != QDialog::Accepted) return {};
  const QString chosen = dialog.selectedFiles().value(0);
  settings.setValue("folder", QFileInfo(chosen).absolutePath());
  return chosen;
}

}  // namespace

int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers,
        int preferred) {
  QMessageBox box(parent);
  box.setWindowTitle("arguarena");
  box.setTextFormat(Qt::RichText);
  box.setText("<p><b>" + html(question) + "</b></p><p>" + html(detail) + "</p>");
  QList<QPushButton*> buttons;
  for (const QString& answer : answers) {
    const bool is_last = buttons.size() + 1 == answers.size();
    buttons << box.addButton(answer, is_last ? QMessageBox::RejectRole : QMessageBox::AcceptRole);
    buttons.back()->setAccessibleName(answer);
  }
  buttons[preferred]->setProperty("role", "primary");
  box.setDefaultButton(buttons[preferred]);
  box.setEscapeButton(buttons.back());
  box.exec();
  const qsizetype chosen = buttons.indexOf(box.clickedButton());
  return static_cast<int>(chosen < 0 ? answers.size() - 1 : chosen);
}

QString ask_file_to_open(QWidget* parent, const QString& title, const QString& filters) {
  QFileDialog dialog(parent, title, {}, filters + ";;All files (*)");
  dialog.setFileMode(QFileDialog::ExistingFile);
  return chosen_in(dialog);
}

QString ask_folder(QWidget* parent, const QString& title) {
  QFileDialog dialog(parent, title);
  dialog.setFileMode(QFileDialog::Directory);
  dialog.setOption(QFileDialog::ShowDirsOnly);
  return chosen_in(dialog);
}

QString ask_file_to_save(QWidget* parent, const QString& title, const QString& filters,
                         const QString& suggestion) {
  QFileDialog dialog(parent, title, {}, filters);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  const auto follow = [&dialog](const QString& filter) {
    dialog.setDefaultSuffix(filter.section("*.", 1, 1).section(')', 0, 0).trimmed());
  };
  follow(filters);
  QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, follow);
  dialog.selectFile(suggestion);
  return chosen_in(dialog);
}

}  // namespace arguarena::gui

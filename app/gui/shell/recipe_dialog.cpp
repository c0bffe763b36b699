#include "app/gui/shell/recipe_dialog.hpp"

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "app/gui/support/job.hpp"
#include "app/gui/support/spec_form.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/support/widgets.hpp"

namespace arguarena::gui {

std::optional<Recipe> ask_recipe(QWidget* window) {
  QDialog dialog(window);
  dialog.setWindowTitle("Generate a framework");
  auto* family = new SpecForm("Family", {&families()});
  family->show_settings(true);
  auto* size = new ParameterField(
      Parameter::whole("arguments", 20, 1, max_arguments, "how many arguments"), "Arguments");
  auto* degree = new ParameterField(
      Parameter::number("degree", 2.5, 0, max_arguments, "the mean number of attackers"),
      "Attackers each");
  ParameterField* seed = seed_field();
  QLabel* fault = label({}, "fault");
  std::optional<Recipe> recipe;
  const auto accept = [&] {
    fault->setText(sentence(failure_of([&] {
      recipe = {
          family->spec(), {static_cast<Argument>(size->whole()), degree->number()}, seed->whole()};
      dialog.accept();
    })));
  };
  QPushButton* go = button("Generate", {}, accept, "primary");
  go->setDefault(true);
  (new QVBoxLayout(&dialog))
      ->addWidget(column({form({family, size, degree, seed}), fault, nullptr,
                          row({nullptr, button("Cancel", {}, [&] { dialog.reject(); }), go})},
                         8));
  dialog.setMinimumWidth(dialog.fontMetrics().height() * 26);
  dialog.exec();
  return recipe;
}

}  // namespace arguarena::gui

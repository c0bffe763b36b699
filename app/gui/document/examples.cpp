#include "app/gui/document/examples.hpp"

#include <QFile>

#include "app/gui/support/strings.hpp"
#include "core/formats/framework_file.hpp"

namespace arguarena::gui {

Input open_input(const QString& path) {
  if (!path.startsWith(":/")) return Input::open(path_of(path));
  QFile stored(path);
  stored.open(QIODevice::ReadOnly);
  return Input::from_text(stored.readAll().toStdString(), path.section('/', -1).toStdString());
}

SharedFramework Example::load() const {
  return std::make_shared<Framework>(read_framework(open_input(":/frameworks/" + file)));
}

const std::vector<Example>& examples() {
  static const std::vector<Example> all{
      {"stolen-painting.json", "The stolen painting",
       "An attacked argument stands again when its attackers fall. One defence here is a trap.",
       "grounded", "guilty"},
      {"late-train.json", "The late train",
       "A discussion in which the doubter concedes or retracts, one point at a time.", "discussion",
       "on-time"},
      {"two-doctors.json", "Two doctors",
       "They disagree, yet either diagnosis leads to the same advice.", "preferred", "home"},
      {"three-witnesses.json", "Three witnesses",
       "Each discredits the next. No position in an odd cycle can be defended.", "preferred",
       "locked"},
      {"wind-or-reactor.json", "Wind farm or reactor",
       "An argument that defeats itself sets preferred apart from stable.", "preferred", "wind"},
      {"car-free-centre.json", "A car-free centre",
       "A town debate with several coherent positions. Find the one that carries the ban.",
       "preferred", "ban"}};
  return all;
}

}  // namespace arguarena::gui

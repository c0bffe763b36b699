#include "app/gui/views/set_field.hpp"

#include <algorithm>

#include "app/gui/support/strings.hpp"
#include "core/formats/argument_set.hpp"

namespace arguarena::gui {

SetField::SetField(Document& document, Action changed)
    : document_(document), changed_(std::move(changed)) {
  describe(this, "Set", "Names of arguments, with commas between them");
  setPlaceholderText("The empty set");
  setMaxLength(std::numeric_limits<int>::max());
  connect(this, &QLineEdit::textEdited, this, changed_);
  connect(&document, &Document::replaced, this, &QLineEdit::clear);
}

Extension SetField::members() const {
  return parse_argument_set(document_.framework(), text().toStdString());
}

void SetField::set_members(const Extension& members) {
  QStringList names;
  for (const Argument member : members) names << qt(document_.framework().name(member));
  setText(names.join(", "));
  changed_();
}

void SetField::toggle(Argument argument) {
  Extension set;
  failure_of([&] { set = members(); });
  if (std::erase(set, argument) == 0) set.insert(std::ranges::lower_bound(set, argument), argument);
  set_members(set);
}

}  // namespace arguarena::gui

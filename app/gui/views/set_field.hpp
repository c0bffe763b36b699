#pragma once

#include <QLineEdit>

#include "app/gui/document/document.hpp"
#include "app/gui/support/widgets.hpp"
#include "core/semantics/semantics.hpp"

namespace arguarena::gui {

/// A set of the document's arguments, held by name so that it outlasts edits.
class SetField : public QLineEdit {
 public:
  SetField(Document& document, Action changed);

  /// Throws an InputError for an unknown name.
  Extension members() const;
  void set_members(const Extension& members);
  /// Adds or removes one. Text that names no set starts afresh.
  void toggle(Argument argument);

 private:
  Document& document_;
  Action changed_;
};

}  // namespace arguarena::gui

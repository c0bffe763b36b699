#pragma once

#include "app/gui/views/view.hpp"

namespace arguarena::gui {

struct Example;

/// Ways to start: a new framework, a file, or a worked example.
class WelcomeView : public View {
 public:
  explicit WelcomeView(Workspace& workspace);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QWidget* card_of(const Example& example);

  QWidget* recent_;
};

}  // namespace arguarena::gui

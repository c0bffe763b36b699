#pragma once

#include "app/gui/views/view.hpp"
#include "core/probabilistic/inference.hpp"

namespace arguarena::gui {

class FactPane;
class ParameterField;
class SetField;

/// Shades arguments by their chance of acceptance, and gives the chance that a set is an extension.
class ProbabilityView : public View {
 public:
  explicit ProbabilityView(Workspace& workspace);

 protected:
  void refresh() override;

 private:
  /// The answers for the arguments that are drawn.
  struct Chances {
    probabilistic::Query query;
    std::vector<probabilistic::Answer> answers;

    const probabilistic::Answer* find(Argument argument) const;
  };

  QWidget* make_panel();
  Semantics semantics() const;
  probabilistic::Settings settings() const;
  void ask_about_set();
  void ask_about_arguments();
  void restyle();
  void inspect();
  void store_probability();

  Job& set_job_;
  Job& arguments_job_;
  Editor* editor_;
  FactPane* facts_;
  QComboBox* semantics_;
  QComboBox* kind_;
  QComboBox* method_;
  SetField* set_;
  QPushButton* take_ = nullptr;
  QLabel* set_chance_;
  QLabel* subject_;
  ParameterField* probability_;
  QWidget* probability_form_ = nullptr;
  QLabel* acceptance_;

  std::shared_ptr<const Chances> chances_;
  Extension members_;
};

}  // namespace arguarena::gui

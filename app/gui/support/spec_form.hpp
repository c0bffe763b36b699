#pragma once

#include <QWidget>
#include <functional>
#include <string>
#include <vector>

#include "core/support/registry.hpp"

class QComboBox;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace arguarena::gui {

/// The field that suits one parameter.
class ParameterField : public QWidget {
 public:
  ParameterField(Parameter parameter, const QString& name);

  const Parameter& parameter() const { return parameter_; }
  /// In its standard spelling. Throws an InputError where the parameter does not accept it.
  std::string value() const;
  std::uint64_t whole() const;
  double number() const;
  void set_value(const std::string& value);

 private:
  Parameter parameter_;
  QWidget* input_ = nullptr;
};

ParameterField* seed_field();

/// Chooses an entry of a registry and its parameters, so new entries appear by themselves.
class SpecForm : public QWidget {
  Q_OBJECT

 public:
  /// Which entries to offer. `extras` are plain words to offer too, such as "self".
  struct Offer {
    const Catalogue* catalogue;
    std::function<bool(const Entry&)> keeps = {};
    std::vector<std::string> extras = {};
  };

  SpecForm(const QString& name, Offer offer);

  std::string chosen() const;
  /// As NAME[:key=value,...]. Throws an InputError for a value that is not accepted.
  std::string text() const;
  Spec spec() const { return offer_.catalogue->parse(text()); }
  void set_text(const std::string& text);
  /// Asks the offer again which entries to keep.
  void refresh();
  void show_settings(bool shown);

 Q_SIGNALS:
  /// The user chose another entry.
  void changed();

 private:
  const Entry* entry() const;
  void build_fields();
  void show_short_form();

  Offer offer_;
  QComboBox* choice_;
  QToolButton* toggle_;
  QLabel* changes_;
  QWidget* settings_ = nullptr;
  std::vector<ParameterField*> fields_;
};

/// One or more SpecForms, with buttons to add and remove them.
class SpecList : public QWidget {
 public:
  /// The noun names one item, such as "Learner".
  SpecList(const QString& noun, SpecForm::Offer offer);

  /// Without repeats.
  std::vector<std::string> texts() const;
  std::vector<Spec> specs() const;
  void set_texts(const std::vector<std::string>& texts);
  void refresh();

 private:
  SpecForm* add();
  std::string contrasts_of(const SpecForm& form) const;

  QString noun_;
  SpecForm::Offer offer_;
  QVBoxLayout* rows_;
  std::vector<SpecForm*> forms_;
  /// Numbers the rows, so that no two have one name.
  int added_ = 0;
};

}  // namespace arguarena::gui

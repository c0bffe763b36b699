#pragma once

#include <filesystem>

#include "app/gui/document/document.hpp"
#include "app/gui/support/spec_form.hpp"
#include "app/gui/support/widgets.hpp"
#include "experiments/config/variant.hpp"

namespace arguarena::gui {

/// A config, with the inputs that exist only in the window.
struct Setup {
  std::string config;
  /// The open framework or a built-in knowledge base, for a file beside the config. Its name holds
  /// a hash of its content, so it never replaces anything else.
  std::string input_name;
  std::function<void(const std::filesystem::path& file)> write_input;

  void write_inputs(const std::filesystem::path& folder) const;
};

/// The keys of one kind of config as a form, made from the registries.
class ExperimentForm : public QWidget {
 public:
  /// A key that lists agents or rewards.
  struct List {
    std::string key;
    QString noun;
    const Catalogue* catalogue;
    std::vector<std::string> start;
    /// Plain words that it takes too.
    std::vector<std::string> extras = {};
  };

  ExperimentForm(Document& document, const std::string& kind, std::vector<List> lists,
                 bool has_seeds);

  const std::string& kind() const { return kind_.name; }
  /// Throws an InputError for a value that is not accepted.
  Setup setup() const;
  /// Shows a config or manifest of this kind, whose paths start from the folder. What the form has
  /// no field for is kept, and shown as text.
  void load(const Input& config, const std::filesystem::path& folder);

 private:
  bool on_framework() const;
  QWidget* make_generated();
  void follow_game();
  void choose_source();
  void add_topics(Json& config, Setup& setup) const;
  void load_topics(Json& config, const Config& checked);
  void load_list(std::size_t index, Json& config, Variant& variant);
  void keep(const Json& rest);

  Document& document_;
  const Entry& kind_;
  std::vector<List> keys_;
  SpecForm* game_;
  QComboBox* source_;
  SpecForm* family_;
  /// Of generated frameworks, by key.
  std::vector<ParameterField*> batch_;
  QWidget* generated_;
  std::vector<SpecList*> lists_;
  std::vector<ParameterField*> settings_;
  QLabel* kept_note_;
  QWidget* kept_box_;
  /// Both as JSON text: the keys with no field, and the frameworks of the loaded config.
  std::string kept_ = "{}";
  std::string loaded_topics_;
  bool source_chosen_ = false;
};

}  // namespace arguarena::gui

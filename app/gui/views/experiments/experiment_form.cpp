#include "app/gui/views/experiments/experiment_form.hpp"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>
#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "agents/agents.hpp"
#include "app/gui/document/examples.hpp"
#include "app/gui/support/dialogs.hpp"
#include "app/gui/support/strings.hpp"
#include "core/formats/framework_file.hpp"
#include "core/framework/generators.hpp"
#include "core/support/output.hpp"
#include "core/support/text.hpp"
#include "experiments/config/values.hpp"
#include "experiments/experiment.hpp"
#include "experiments/suites.hpp"
#include "games/games.hpp"

namespace arguarena::gui {
namespace {

namespace fs = std::filesystem;

enum class Source { document, generated, suite, built_in, file, loaded, browse };
constexpr int source_role = Qt::UserRole;
constexpr int value_role = Qt::UserRole + 1;

void offer(QComboBox& box, const QString& title, Source source, const QString& value = {}) {
  box.addItem(title, static_cast<int>(source));
  box.setItemData(box.count() - 1, value, value_role);
}

void pick(QComboBox& box, Source source) {
  box.setCurrentIndex(std::max(0, box.findData(static_cast<int>(source))));
}

Source source_in(const QComboBox& box) {
  return static_cast<Source>(box.currentData(source_role).toInt());
}

ParameterField* field_of(const Parameter& parameter) {
  return new ParameterField(parameter, sentence(qt(parameter.name)).chopped(1).replace('_', ' '));
}

void store(const std::vector<ParameterField*>& fields, Json& object) {
  for (const ParameterField* each : fields) {
    object[each->parameter().name] = as_json(each->value(), each->parameter());
  }
}

/// Moves the object's plain values into their fields.
void take(Json& object, const std::vector<ParameterField*>& fields) {
  for (ParameterField* each : fields) {
    const Parameter& parameter = each->parameter();
    const Json value = object.value(parameter.name, Json(parameter.fallback));
    if (value.is_structured()) continue;
    each->set_value(
        parameter.normalise(value.is_string() ? value.get<std::string>() : value.dump()));
    object.erase(parameter.name);
  }
}

Json as_list(const Json& value) {
  return value.is_array() ? value : Json::array({value});
}

bool counts_from_one(const Json& seeds) {
  std::size_t next = 1;
  return seeds.is_array() &&
         std::ranges::all_of(seeds, [&](const Json& seed) { return seed == next++; });
}

/// The sweep that gives these choices, without its defaults, for use from any folder.
Json with_whole_paths(const std::vector<Choice>& choices) {
  Json sweep = Json::parse(choices.front().source);
  for (const Parameter& parameter : choices.front().spec.entry().parameters) {
    if (parameter.kind < Parameter::Kind::file) {
      if (sweep[parameter.name] == as_json(parameter.fallback, parameter))
        sweep.erase(parameter.name);
      continue;
    }
    Json& paths = sweep[parameter.name] = Json::array();
    for (const Choice& choice : choices) {
      const Json path = choice.spec.text(parameter.name);
      if (std::find(paths.begin(), paths.end(), path) == paths.end()) paths.push_back(path);
    }
  }
  return sweep;
}

/// Of all that a game can depend on.
std::uint64_t content_hash(const Framework& framework) {
  std::uint64_t hash = framework.fingerprint();
  for (const Argument argument : framework.graph().arguments()) {
    hash = mix(hash, std::bit_cast<std::uint64_t>(framework.details(argument).weight));
  }
  return hash;
}

std::string input_name(const QString& title, std::uint64_t hash, std::string_view ending) {
  QString stem = QFileInfo(title).baseName().toLower().left(40);
  std::ranges::replace_if(
      stem, [](QChar letter) { return !letter.isLetterOrNumber(); }, QChar('-'));
  return fmt::format("{}-{:08x}{}", stem.toStdString(), hash >> 32, ending);
}

}  // namespace

void Setup::write_inputs(const fs::path& folder) const {
  if (write_input && !exists(folder / input_name)) write_input(folder / input_name);
}

ExperimentForm::ExperimentForm(Document& document, const std::string& kind, std::vector<List> lists,
                               bool has_seeds)
    : document_(document),
      kind_(experiment_kinds().find(kind)),
      keys_(std::move(lists)),
      game_(new SpecForm("Game", {&games()})),
      source_(combo_box("Played on", {}, [this] { choose_source(); })),
      family_(new SpecForm("Family", {&families()})),
      generated_(make_generated()),
      kept_note_(label({}, "note")),
      kept_box_(row(
          {kept_note_, button("Forget", "Drop these keys", [this] { keep(Json::object()); })})) {
  kept_note_->setObjectName("Kept keys");
  kept_note_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  kept_box_->hide();
  Widgets parts{form({game_, source_}), generated_, kept_box_};
  for (const List& list : keys_) {
    const auto suits = [this, of_agents = list.catalogue == &agents()](const Entry& entry) {
      return !of_agents || (!agents()[entry.name].is_person() &&
                            can_play(Spec(entry), Spec(games().find(game_->chosen()))));
    };
    lists_.push_back(new SpecList(list.noun, {list.catalogue, suits, list.extras}));
    lists_.back()->set_texts(list.start);
    parts.push_back(lists_.back());
  }
  for (const Parameter& parameter : kind_.parameters) settings_.push_back(field_of(parameter));
  if (has_seeds) {
    settings_.insert(
        settings_.begin() + 1,
        field_of(Parameter::whole("seeds", 5, 1, 1e7, "runs of each curve, for its band")));
  }
  parts.insert(parts.end(),
               {label("Settings", "heading"), form({settings_.begin(), settings_.end()})});
  (new QVBoxLayout(this))->addWidget(column(parts));
  layout()->setContentsMargins(0, 0, 0, 0);
  connect(game_, &SpecForm::changed, this, &ExperimentForm::follow_game);
  connect(&document, &Document::changed, this, [this] {
    if (!source_chosen_) follow_game();
  });
  follow_game();
}

QWidget* ExperimentForm::make_generated() {
  batch_ = {
      field_of(Parameter::whole("arguments", 20, 1, max_arguments, "in each framework")),
      field_of(Parameter::number("degree", 2.5, 0, max_arguments, "the mean number of attackers")),
      field_of(Parameter::whole("count", 5, 1, 1e5, "how many frameworks")),
      new ParameterField(
          Parameter::whole("seed", default_seed, 0, Parameter::unbounded, "of the first framework"),
          "From seed")};
  return column(
      {form({family_}), row({form({batch_[0], batch_[2]}), form({batch_[1], batch_[3]})})});
}

bool ExperimentForm::on_framework() const {
  return games()[game_->chosen()].on_framework;
}

void ExperimentForm::follow_game() {
  for (SpecList* list : lists_) list->refresh();
  const QString before = source_->currentText();
  source_->clear();
  if (on_framework()) {
    offer(*source_, "generated frameworks", Source::generated);
    offer(*source_, "the open framework", Source::document);
    if (kind_.name == "learning") {
      for (const Entry& suite : suites().entries()) {
        offer(*source_, "the suite " + qt(suite.name), Source::suite, qt(suite.name));
      }
    }
  } else {
    for (const QFileInfo& example : QDir(":/debates").entryInfoList()) {
      offer(*source_, example.fileName(), Source::built_in, example.filePath());
    }
  }
  if (!loaded_topics_.empty()) offer(*source_, "those of the config", Source::loaded);
  offer(*source_, "a file…", Source::browse);
  if (source_chosen_) {
    source_->setCurrentText(before);
  } else if (document_.framework().size() > 0) {
    pick(*source_, Source::document);
  }
  generated_->setVisible(source_in(*source_) == Source::generated);
}

void ExperimentForm::choose_source() {
  source_chosen_ = true;
  if (source_in(*source_) == Source::browse) {
    const QString path =
        ask_file_to_open(this, "Play on a file",
                         "Frameworks and knowledge bases (*.json *.apx *.af *.tgf *.gz *.xz *.kb)");
    if (!path.isEmpty()) offer(*source_, QFileInfo(path).fileName(), Source::file, path);
    source_->setCurrentIndex(path.isEmpty() ? 0 : source_->count() - 1);
  }
  generated_->setVisible(source_in(*source_) == Source::generated);
}

void ExperimentForm::add_topics(Json& config, Setup& setup) const {
  const QString value = source_->currentData(value_role).toString();
  Json topics = value.toStdString();
  switch (source_in(*source_)) {
    case Source::suite:
      config["suite"] = topics;
      return;
    case Source::loaded:
      config.update(Json::parse(loaded_topics_));
      return;
    case Source::generated:
      topics = {{"generate", family_->text()}};
      store(batch_, topics);
      break;
    case Source::document:
      setup.input_name =
          input_name(document_.title(), content_hash(document_.framework()), ".json");
      setup.write_input = [framework = document_.shared()](const fs::path& file) {
        save_framework(*framework, file);
      };
      break;
    case Source::built_in:
      setup.input_name = input_name(value, mix(qHash(qt(open_input(value).text()))), ".kb");
      setup.write_input = [value](const fs::path& file) {
        write_file(file, open_input(value).text());
      };
      break;
    default:
      break;
  }
  if (setup.write_input) topics = setup.input_name;
  config["frameworks"] = Json::array({topics});
}

Setup ExperimentForm::setup() const {
  const QString place =
      source_in(*source_) == Source::document ? document_.title() : source_->currentText();
  Json config{{"version", Config::format_version},
              {"kind", kind_.name},
              {"name", (sentence(qt(kind_.name)).chopped(1) + " on " + place).toStdString()},
              {"game", game_->text()}};
  Setup made;
  add_topics(config, made);
  for (std::size_t index = 0; index < keys_.size(); ++index) {
    config[keys_[index].key] = lists_[index]->texts();
  }
  store(settings_, config);
  config.update(Json::parse(kept_));
  made.config = json_text(config);
  return made;
}

void ExperimentForm::load_topics(Json& config, const Config& checked) {
  Json topics = Json::object();
  for (const char* key : {"frameworks", "test_frameworks", "suite"}) {
    if (!config.contains(key)) continue;
    topics[key] = key == std::string_view("suite") ? config[key] : as_list(config[key]);
    for (Json& item : topics[key]) {
      if (key != std::string_view("suite") && item.is_string())
        item = checked.resolve(item).string();
    }
    config.erase(key);
  }
  const Json listed = topics.value("frameworks", Json());
  Json batch = topics.size() == 1 && listed.size() == 1 ? listed[0] : Json();
  const bool fits_fields = batch.contains("generate") && batch.contains("degree") &&
                           batch.contains("count") &&
                           std::ranges::none_of(batch, &Json::is_structured);
  if (fits_fields) {
    family_->set_text(batch["generate"]);
    take(batch, batch_);
  }
  loaded_topics_ = fits_fields ? "" : topics.dump();
  source_chosen_ = true;
  follow_game();
  pick(*source_, fits_fields ? Source::generated : Source::loaded);
  source_->setToolTip(tooltip(qt(loaded_topics_)));
  generated_->setVisible(fits_fields);
}

/// A list with a sweep has no fields, so it stays among the kept keys, with its paths made whole.
void ExperimentForm::load_list(std::size_t index, Json& config, Variant& variant) {
  const List& list = keys_[index];
  std::vector<std::string> texts;
  Json kept = Json::array();
  for (const JsonValue* item : variant.config().list(list.key)) {
    if (item->kind() == JsonValue::Kind::string) {
      const std::string word = lower_case(trim(item->string()));
      if (std::ranges::count(list.extras, word) > 0) {
        kept.push_back(texts.emplace_back(word));
        continue;
      }
    }
    const std::vector<Choice> choices = variant.choices(item, list.key, *list.catalogue);
    texts.push_back(choices.front().spec.short_form());
    kept.push_back(choices.size() == 1 ? Json(texts.back()) : with_whole_paths(choices));
  }
  lists_[index]->set_texts(texts.empty() ? list.start : texts);
  config.erase(list.key);
  if (std::ranges::any_of(kept, &Json::is_object)) config[list.key] = kept;
}

void ExperimentForm::load(const Input& config, const fs::path& folder) {
  // Reading a program's name does not run it.
  const Config checked(config, folder, {.allow_exec = true});
  Variant variant(checked);
  Json rest = Json::parse(config.text(), nullptr, true, /*ignore_comments=*/true);
  if (checked.manifest() != nullptr) rest = Json(rest["config"]);
  game_->set_text(variant.spec("game", games()).short_form());
  if (variant.axes().empty()) rest.erase("game");
  load_topics(rest, checked);
  for (std::size_t index = 0; index < keys_.size(); ++index) load_list(index, rest, variant);
  if (counts_from_one(rest.value("seeds", Json()))) rest["seeds"] = rest["seeds"].size();
  take(rest, settings_);
  for (const char* key : {"$schema", "version", "kind"}) rest.erase(key);
  rest["name"] = checked.name();
  keep(rest);
}

void ExperimentForm::keep(const Json& rest) {
  kept_ = rest.dump();
  QStringList lines{"Also from the config:"};
  for (const auto& [key, value] : rest.items()) {
    lines << qt(key + " = " + value.dump()).replace(',', ", ").simplified().left(200);
  }
  kept_note_->setText(lines.join('\n'));
  kept_box_->setVisible(!rest.empty());
  for (ParameterField* each : settings_) each->setEnabled(!rest.contains(each->parameter().name));
  for (std::size_t index = 0; index < keys_.size(); ++index)
    lists_[index]->setEnabled(!rest.contains(keys_[index].key));
  game_->setEnabled(!rest.contains("game"));
}

}  // namespace arguarena::gui

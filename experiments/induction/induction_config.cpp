#include <algorithm>
#include <functional>
#include <ranges>

#include <nlohmann/json.hpp>

#include "agents/induction/data/schema.hpp"
#include "agents/induction/learners/learner.hpp"
#include "core/support/text.hpp"
#include "experiments/config/schema.hpp"
#include "experiments/induction/default_table.hpp"
#include "experiments/induction/induction_experiment.hpp"

namespace arguarena::induction {
namespace {

std::vector<std::string> texts_of(const JsonValue* value) {
  if (value == nullptr) return {};
  if (value->kind() != JsonValue::Kind::array) return {value->scalar()};
  std::vector<std::string> texts;
  for (const JsonValue& element : value->elements()) texts.push_back(element.scalar());
  return texts;
}

const std::vector<std::string>& table_keys() {
  static const std::vector<std::string> keys{"class", "nominal", "exclude", "keep", "header"};
  return keys;
}

bool names_one(const std::string& text) {
  const auto is_setting = [](const std::string& part) { return part.find('=') < part.find(':'); };
  const std::vector<std::string> parts = split(text, ',');
  return !parts.empty() && !equal_ignoring_case(parts.front(), "all") &&
         std::ranges::all_of(parts | std::views::drop(1), is_setting);
}

Json induction_schema() {
  using namespace schema;
  const Json column{{"type", Json::array({"string", "integer"})}};
  const auto any_number_of = [](const Json& item) {
    return any_of(item, {{"type", "array"}, {"items", item}});
  };
  const Json table{
      {"class", key("The column to predict", column)},
      {"nominal", key("Columns whose numbers are names, or all", any_number_of(column))},
      {"exclude", key("Columns to leave out", any_number_of(column))},
      {"keep", key("Columns to use, though they look like identifiers", any_number_of(column))},
      {"header", key("Whether the first row holds names", {{"type", "boolean"}})}};
  const Json files = any_number_of({{"type", "string"}});
  Json detailed{{"type", "object"}, {"properties", table}, {"additionalProperties", false}};
  detailed["properties"]["files"] = files;
  const Json all{{"const", "all"}};
  Json properties{{"data", key("Each is a file, a list with one for each agent, or an object",
                               one_or_more(any_of(files, detailed)))},
                  {"learners", one_or_more(any_of(all, entry(learners(), "learner")))},
                  {"methods", one_or_more(any_of(all, entry(methods(), "method")))},
                  {"split", one_or_more(entry(splits(), "split"))}};
  properties.update(table);
  return {{"properties", std::move(properties)}};
}

class ConfigReader {
 public:
  ConfigReader(Variant& variant, Spec settings)
      : variant_(variant), config_(variant.config()), settings_(std::move(settings)) {}

  std::unique_ptr<Experiment> read() && {
    Json resolved = resolved_settings(settings_, config_.name());
    std::vector<const JsonValue*> sources = config_.list("data");
    if (sources.empty()) sources.push_back(nullptr);
    for (const JsonValue* source : sources) {
      const JsonValue& place = source != nullptr ? *source : config_.at("kind");
      resolved["data"].push_back(place.blame([&] { return add_subject(source); }));
    }
    for (const Subject& subject : subjects_) {
      for (const Spec& learner : subject.study.learners) {
        Json& list = resolved["learners"];
        const Json text = learner.full_form();
        if (std::find(list.begin(), list.end(), text) == list.end()) list.push_back(text);
      }
    }
    for (const Spec& method : subjects_.front().study.methods) {
      resolved["methods"].push_back(method.full_form());
    }
    if (config_.find("split") != nullptr) resolved["split"] = subjects_[0].study.split->full_form();
    return make_induction_experiment(std::move(subjects_), std::move(resolved), std::move(inputs_));
  }

 private:
  /// A list of learners or methods as the command line takes it, with its sweeps written out.
  std::string listed(const std::string& key, const Catalogue& catalogue) const {
    std::vector<std::string> texts;
    for (const JsonValue* item : config_.list(key)) {
      // "all", or several in one text.
      if (item->kind() == JsonValue::Kind::string && !names_one(item->string())) {
        texts.push_back(item->string());
        continue;
      }
      for (const Choice& choice : variant_.choices(item, key, catalogue))
        texts.push_back(choice.spec.full_form());
    }
    return join(texts);
  }

  /// Gives the source as the manifest shows it. Without files, it is the built-in table.
  Json add_subject(const JsonValue* source) {
    const bool detailed = source != nullptr && source->kind() == JsonValue::Kind::object;
    std::vector<std::string> keys = table_keys();
    keys.emplace_back("files");
    if (detailed) source->allow_keys(keys);
    const auto find = [&](std::string_view key) {
      const JsonValue* own = detailed ? source->find(key) : nullptr;
      return own != nullptr ? own : config_.find(key);
    };
    const std::vector<std::string> files = texts_of(detailed ? source->find("files") : source);
    const JsonValue* target = find("class");
    const JsonValue* header = find("header");
    const ColumnChoices choices{target != nullptr ? target->scalar() : "",
                                texts_of(find("nominal")), texts_of(find("exclude")),
                                texts_of(find("keep"))};
    std::vector<std::string> paths;
    paths.reserve(files.size());
    for (const std::string& file : files) paths.push_back(config_.resolve(file).string());
    Header mode = Header::expected;
    if (header != nullptr) mode = header->boolean() ? Header::present : Header::absent;
    Subject subject{files.empty() ? "soybean" : join(files, " + ")};
    subject.study = make_study(variant_.shared("data " + std::to_string(subjects_.size()), [&] {
      return std::make_shared<const Dataset>(prepare(load_table_or_default(paths, mode), choices));
    }));
    subject.notes = subject.study.complete();
    const Dataset& data = *subject.study.data;
    subject.notes.insert(subject.notes.begin(), data.notes.begin(), data.notes.end());
    inputs_.push_back({subject.label, data.fingerprint()});
    subjects_.push_back(subject);
    return {{"files", files},
            {"class", data.classes.name()},
            {"nominal", choices.nominal},
            {"exclude", choices.exclude},
            {"keep", choices.keep},
            {"header", data.has_header}};
  }

  Study make_study(std::shared_ptr<const Dataset> data) const {
    Study study{.data = std::move(data),
                .folds = settings_.whole("folds"),
                .repeats = settings_.whole("repeats"),
                .seed = settings_.whole("seed"),
                .min_support = static_cast<std::uint32_t>(settings_.whole("min_support")),
                .curves = true};
    if (settings_.whole("agents") > 0) study.agents = settings_.whole("agents");
    if (config_.find("split") != nullptr) study.split = variant_.spec("split", splits());
    if (const JsonValue* list = config_.find("methods")) {
      study.methods = list->blame([&] { return parse_methods(listed("methods", methods())); });
    }
    if (const JsonValue* list = config_.find("learners")) {
      study.learners =
          list->blame([&] { return parse_learners(listed("learners", learners()), *study.data); });
    }
    // Tables and relational data may stand side by side, each with the learners that suit it.
    const auto suits = [&](const Spec& learner) {
      return learners()[learner].relational == study.data->relational();
    };
    if (std::ranges::any_of(study.learners, suits))
      std::erase_if(study.learners, std::not_fn(suits));
    return study;
  }

  Variant& variant_;
  const Config& config_;
  Spec settings_;
  std::vector<Subject> subjects_;
  std::vector<InputHash> inputs_;
};

}  // namespace

ExperimentKinds::Item induction_kind() {
  return {{"induction",
           "Compares ways for agents to learn rules from their separate examples",
           {Parameter::whole("agents", 0, 0, max_agents, "Agents; 0 is two, or one for each file"),
            Parameter::whole("folds", 10, 0, 1e9, "Folds; 0 learns from every row"),
            Parameter::whole("repeats", 1, 1, 10'000, "Times to repeat it, with new folds"),
            Parameter::whole("min_support", 1, 1, 1e9, "No rule is shown that rests on fewer rows"),
            Parameter::whole("seed", default_seed, 0, Parameter::unbounded,
                             "Seed of the folds and splits")}},
          {[](Variant& variant, const Spec& settings) {
             return ConfigReader(variant, settings).read();
           },
           induction_schema}};
}

}  // namespace arguarena::induction

#include "experiments/topic_set.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "experiments/config/schema.hpp"
#include "games/games.hpp"

namespace arguarena {
namespace {

const std::array batch_numbers{
    Parameter::whole("arguments", 20, 1, max_arguments, "In each framework"),
    Parameter::number("degree", 0, 0, Parameter::unbounded, "The mean number of attackers"),
    Parameter::whole("count", 1, 1, 100'000, "How many frameworks"),
    Parameter::whole("seed", default_seed, 0, Parameter::unbounded, "Of the first framework")};

Batch read_batch(Variant& variant, const JsonValue& value, const std::string& key) {
  value.allow_keys({"generate", "arguments", "degree", "count", "seed"});
  const std::string prefix = key == "frameworks" ? "" : "test_";
  const auto required = [&](const char* name) {
    const JsonValue* given = variant.member(&value, key, name);
    return given != nullptr ? given : &value.at(name);
  };
  Batch batch{variant.spec(required("generate"), key, families(), prefix + "family").short_form()};
  required("arguments");
  for (const Parameter& number : batch_numbers) {
    const JsonValue* given = variant.member(&value, key, number.name);
    if (given == nullptr) continue;
    // A tournament has a seed of its own.
    const std::string axis = prefix + (number.name == "seed" ? "first_seed" : number.name);
    const std::string text = variant.value(*given, number, axis);
    if (number.name == "arguments") batch.shape.arguments = parse_whole(text).value();
    if (number.name == "degree") batch.shape.degree = parse_number(text);
    if (number.name == "count") batch.count = parse_whole(text).value();
    if (number.name == "seed") batch.seed = parse_whole(text).value();
  }
  return batch;
}

/// Refuses, before it is made, the batch that takes a config's frameworks past the limits of one.
void count_towards_limits(const Batch& batch, Variant& variant) {
  auto& [arguments, attacks] = variant.shared("generated", [] { return std::pair(0.0, 0.0); });
  const double more = static_cast<double>(batch.count) * batch.shape.arguments;
  arguments += more;
  attacks += more * batch.shape.degree.value_or(0);
  if (arguments > max_arguments || attacks > max_attacks) {
    throw InputError(fmt::format(
        "the generated frameworks together pass the limit of {} arguments and {} attacks",
        max_arguments, max_attacks));
  }
}

Json source_of(const Batch& batch) {
  Json source{{"generate", families().parse(batch.family).full_form()},
              {"arguments", batch.shape.arguments}};
  if (batch.shape.degree) source["degree"] = *batch.shape.degree;
  source["count"] = batch.count;
  source["seed"] = batch.seed;
  return source;
}

}  // namespace

Json TopicSet::schema() {
  Json properties{{"generate", schema::one_or_more(schema::entry(families(), "family"))}};
  for (const Parameter& number : batch_numbers)
    properties[number.name] = schema::key(number.help, schema::swept(number));
  const Json batch{{"title", "batch"},
                   {"type", "object"},
                   {"properties", std::move(properties)},
                   {"required", Json::array({"generate", "arguments"})},
                   {"additionalProperties", false}};
  return schema::one_or_more(schema::any_of({{"type", "string"}}, batch));
}

TopicSet::TopicSet(Variant& variant, const std::string& key, const Spec& game) {
  const Config& config = variant.config();
  for (const JsonValue* item : config.list(key)) {
    item->blame([&] {
      if (item->kind() == JsonValue::Kind::object) {
        if (!games()[game].on_framework) item->fail(game.name() + " needs knowledge base files");
        append(of(read_batch(variant, *item, key), variant));
        return;
      }
      const auto file = config.resolve(item->string());
      if (!exists(file)) item->fail("there is no file " + file.string());
      append(variant.shared(game.name() + " on " + item->string(), [&] {
        TopicSet one;
        one.add(item->string(), file, game);
        return one;
      }));
    });
  }
}

TopicSet::TopicSet(const std::vector<std::string>& files, const Spec& game) {
  for (const std::string& file : files) add(file, file, game);
}

const TopicSet& TopicSet::of(const Batch& batch, Variant& variant) {
  return variant.shared(source_of(batch).dump(), [&] {
    count_towards_limits(batch, variant);
    return TopicSet(batch);
  });
}

void TopicSet::append(const TopicSet& other) {
  topics_.insert(topics_.end(), other.topics_.begin(), other.topics_.end());
  sources_.insert(sources_.end(), other.sources_.begin(), other.sources_.end());
}

TopicSet::TopicSet(const Batch& batch) {
  const Spec family = families().parse(batch.family);
  const std::string degree = batch.shape.degree ? fmt::format("-d{}", *batch.shape.degree) : "";
  for (std::uint64_t made = 0; made < batch.count; ++made) {
    const std::uint64_t seed = batch.seed + made;
    topics_.emplace_back(
        fmt::format("{}-n{}{}-s{}", batch.family, batch.shape.arguments, degree, seed),
        generate(family, batch.shape, seed));
  }
  sources_.push_back(source_of(batch).dump());
}

void TopicSet::add(const std::string& name, const std::filesystem::path& file, const Spec& game) {
  topics_.push_back(load_topic(game, file));
  topics_.back().name = name;
  make_game(game, topics_.back());  // Refuses an empty framework now, not in the middle of a run.
  sources_.push_back(json_string(name));
}

Json TopicSet::resolved() const {
  Json list = Json::array();
  for (const std::string& source : sources_) list.push_back(Json::parse(source));
  return list;
}

void TopicSet::add_hashes(std::vector<InputHash>& hashes) const {
  for (const Topic& topic : topics_) {
    // The fingerprint leaves weights out, and they change the rewards.
    std::uint64_t hash = topic.fingerprint;
    for (Argument argument = 0; topic.framework && argument < topic.framework->size(); ++argument) {
      const double weight = topic.framework->details(argument).weight;
      if (weight != 1) hash = mix(hash + argument, std::bit_cast<std::uint64_t>(weight));
    }
    hashes.push_back({topic.name, hash});
  }
}

}  // namespace arguarena

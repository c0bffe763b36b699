#include "experiments/topic_set.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "games/games.hpp"

namespace arguarena {
namespace {

Batch read_batch(const JsonValue& value) {
  constexpr std::uint64_t most_frameworks = 100'000;
  value.allow_keys({"generate", "arguments", "degree", "count", "seed"});
  const JsonValue& family = value.at("generate");
  Batch batch{family.blame([&] { return families().parse(family.string()).short_form(); })};
  batch.shape.arguments = static_cast<Argument>(value.at("arguments").whole(1, max_arguments));
  if (const JsonValue* degree = value.find("degree")) batch.shape.degree = degree->number(0);
  if (const JsonValue* count = value.find("count")) batch.count = count->whole(1, most_frameworks);
  if (const JsonValue* seed = value.find("seed")) batch.seed = seed->whole();
  if (batch.count * batch.shape.arguments > max_arguments) {
    value.fail(
        fmt::format("these frameworks together pass the limit of {} arguments", max_arguments));
  }
  return batch;
}

}  // namespace

TopicSet::TopicSet(const Config& config, std::string_view key, const Spec& game) {
  for (const JsonValue* item : config.list(key)) {
    item->blame([&] {
      if (item->kind() == JsonValue::Kind::object) {
        if (!games()[game].on_framework) item->fail(game.name() + " needs knowledge base files");
        add(read_batch(*item));
        return;
      }
      const auto file = config.resolve(item->string());
      if (!exists(file)) item->fail("there is no file " + file.string());
      add(item->string(), file, game);
    });
  }
}

TopicSet::TopicSet(const std::vector<std::string>& files, const Spec& game) {
  for (const std::string& file : files) add(file, file, game);
}

void TopicSet::add(const Batch& batch) {
  const Spec family = families().parse(batch.family);
  const std::string degree = batch.shape.degree ? fmt::format("-d{}", *batch.shape.degree) : "";
  for (std::uint64_t made = 0; made < batch.count; ++made) {
    const std::uint64_t seed = batch.seed + made;
    topics_.emplace_back(
        fmt::format("{}-n{}{}-s{}", batch.family, batch.shape.arguments, degree, seed),
        generate(family, batch.shape, seed));
  }
  Json source{{"generate", family.full_form()}, {"arguments", batch.shape.arguments}};
  if (batch.shape.degree) source["degree"] = *batch.shape.degree;
  source["count"] = batch.count;
  source["seed"] = batch.seed;
  sources_.push_back(source.dump());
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

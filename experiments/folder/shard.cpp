#include "experiments/folder/shard.hpp"

#include <fmt/core.h>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena {
namespace {

std::optional<Shard> shard_of(std::string_view index_text, std::string_view count_text) {
  const auto index = parse_whole(index_text);
  const auto count = parse_whole(count_text);
  if (!index || !count || *index >= *count || *count > Shard::most) return std::nullopt;
  return Shard{*index, *count};
}

}  // namespace

Shard Shard::parse(std::string_view text) {
  const std::vector<std::string> parts = split(text, '/');
  if (const auto shard = parts.size() == 2 ? shard_of(parts[0], parts[1]) : std::nullopt)
    return *shard;
  throw InputError(fmt::format("--shard takes I/N, with I from 0 to N - 1 and N at most {}, not {}",
                               most, quote(text)));
}

std::optional<Shard> Shard::named(std::string_view name) {
  const std::vector<std::string> parts = split(name, '-');
  if (parts.size() != 4 || parts[0] != "shard" || parts[2] != "of") return std::nullopt;
  return shard_of(parts[1], parts[3]);
}

std::string Shard::name() const {
  return fmt::format("shard-{}-of-{}", index, count);
}

}  // namespace arguarena

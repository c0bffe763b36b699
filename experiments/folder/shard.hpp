#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arguarena {

/// Every count-th run, from the index. Taking turns spreads slow learners over all the shards.
struct Shard {
  static constexpr std::size_t most = 100'000;

  /// Reads "I/N". Throws an InputError.
  static Shard parse(std::string_view text);
  /// The inverse of name().
  static std::optional<Shard> named(std::string_view name);

  /// Such as "shard-0-of-4".
  std::string name() const;
  bool holds(std::size_t run) const { return run % count == index; }

  std::size_t index = 0;
  std::size_t count = 1;
};

}  // namespace arguarena

#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "experiments/folder/shard.hpp"

namespace arguarena {

/// Keeps other processes out of a result folder, but for other shards. The system frees it however
/// the process ends, so none is ever stale.
class FolderLock {
 public:
  /// Without a shard, the folder is ours alone. Throws at once where it is taken.
  FolderLock(const std::filesystem::path& folder, const std::optional<Shard>& shard);
  ~FolderLock();

  /// Shards take turns at such work, which must be short.
  void in_turn(const std::function<void()>& work) const;
  /// Removes the shards' lock files. Only for whoever has the folder alone.
  void tidy() const;

 private:
  struct Held;

  std::filesystem::path locks_;
  std::unique_ptr<Held> held_;
};

}  // namespace arguarena

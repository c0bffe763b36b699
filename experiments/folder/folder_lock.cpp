#include "experiments/folder/folder_lock.hpp"

#include <fstream>
#include <mutex>

#include <boost/interprocess/sync/file_lock.hpp>
#include <fmt/core.h>

namespace arguarena {
namespace {

namespace fs = std::filesystem;
using boost::interprocess::file_lock;

/// The files stay: one that was removed and made again would be another lock.
file_lock lock_at(const fs::path& file) {
  if (!std::ofstream(file, std::ios::app))
    throw std::system_error(errno, std::generic_category(), file.string() + ": cannot be written");
  return {file.c_str()};
}

}  // namespace

struct FolderLock::Held {
  file_lock folder;
  file_lock shard;
};

FolderLock::FolderLock(const fs::path& folder, const std::optional<Shard>& shard)
    : locks_(folder / ".locks"), held_(std::make_unique<Held>()) {
  create_directories(locks_);
  const auto refuse = [&](const std::string& cause) {
    throw std::runtime_error(folder.string() + ": " + cause);
  };
  try {
    held_->folder = lock_at(locks_ / "folder");
    if (!(shard ? held_->folder.try_lock_sharable() : held_->folder.try_lock()))
      refuse("another process is still at work in this folder; try again when it has ended");
    if (!shard) return;
    held_->shard = lock_at(locks_ / shard->name());
    if (!held_->shard.try_lock())
      refuse(fmt::format("another process is running shard {}/{}", shard->index, shard->count));
  } catch (const boost::interprocess::interprocess_exception& error) {
    refuse(fmt::format("cannot be locked against other processes: {}", error.what()));
  }
}

FolderLock::~FolderLock() = default;

void FolderLock::in_turn(const std::function<void()>& work) const {
  file_lock turn = lock_at(locks_ / "turn");
  const std::lock_guard guard(turn);
  work();
}

void FolderLock::tidy() const {
  for (const fs::path& file : fs::directory_iterator(locks_)) {
    if (Shard::named(file.filename().string())) remove(file);
  }
}

}  // namespace arguarena

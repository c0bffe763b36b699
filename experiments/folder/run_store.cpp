#include "experiments/folder/run_store.hpp"

#include <algorithm>
#include <cerrno>
#include <ranges>
#include <set>

#include <fmt/core.h>

#include "core/support/error.hpp"
#include "core/support/output.hpp"
#include "core/support/text.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;

constexpr const char* parts_folder = "parts";

/// Runs the work, and gives the file's name to its InputError.
template <class Work>
auto in_file(const fs::path& file, Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError(file.string(), 0, error.what());
  }
}

std::ifstream opened(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream)
    throw InputError(file.string(), 0, "cannot be read: " + std::generic_category().message(errno));
  return stream;
}

}  // namespace

RunStore::RunStore(fs::path folder, Stamp stamp, std::size_t run_count, Shard shard,
                   bool use_merged)
    : folder_(std::move(folder)),
      stamp_(std::move(stamp)),
      shard_(shard),
      locations_(run_count),
      own_file_(folder_ / parts_folder / (shard.name() + ".bin")) {
  if (use_merged && exists(folder_ / merged_file)) take_in(folder_ / merged_file);
  for (const auto& [file, other] : parts_in(folder_)) {
    // Its siblings hold none of its runs, and a cluster may have thousands of them.
    if (other.count != shard.count || other.index == shard.index) take_in(file);
  }
}

std::map<fs::path, Shard> RunStore::parts_in(const fs::path& folder) {
  std::map<fs::path, Shard> parts;
  if (!is_directory(folder / parts_folder)) return parts;
  for (const fs::path& file : fs::directory_iterator(folder / parts_folder)) {
    const auto shard = Shard::named(file.stem().string());
    if (shard && file.extension() == ".bin") parts.emplace(file, *shard);
  }
  return parts;
}

void RunStore::take_in(const fs::path& file) {
  std::ifstream stream = opened(file);
  const JournalScan scan = in_file(file, [&] { return scan_journal(stream); });
  if (!scan.stamp) return;
  if (scan.stamp->release != stamp_.release) {
    if (file.filename() == merged_file) return;
    throw InputError(file.string(), 0,
                     fmt::format("these runs were made by release {}, and runs of two releases are "
                                 "never mixed; finish with that one, or choose another folder",
                                 quote(scan.stamp->release)));
  }
  const auto beyond = [&](const auto& entry) { return entry.run >= locations_.size(); };
  if (scan.stamp != stamp_ || std::ranges::any_of(scan.entries, beyond))
    throw InputError(file.string(), 0, "these runs are of a different experiment");
  for (const auto& [run, offset] : scan.entries) locations_[run] = {files_.size(), offset};
  files_.push_back(file);
  if (file == own_file_) own_bytes_ = scan.whole_bytes;
}

std::vector<std::uint32_t> RunStore::missing() const {
  std::vector<std::uint32_t> runs;
  for (std::size_t run = shard_.index; run < locations_.size(); run += shard_.count) {
    if (locations_[run].offset == Location::nowhere) runs.push_back(run);
  }
  return runs;
}

std::string RunStore::describe_missing() const {
  const std::vector<std::uint32_t> runs = missing();
  const std::string share = fmt::format("{} of {}", runs.size(), counted(locations_.size(), "run"));
  std::size_t count = 1;
  for (const auto& [file, shard] : parts_in(folder_)) count = std::max(count, shard.count);
  if (count == 1) return share + " did not finish; repeat the 'run' command to go on";
  std::set<std::size_t> indices;
  for (const std::uint32_t run : runs) indices.insert(run % count);
  constexpr std::size_t most_named = 50;
  std::vector<std::string> names;
  for (const std::size_t index : indices | std::views::take(most_named))
    names.push_back(fmt::format("{}/{}", index, count));
  if (indices.size() > most_named)
    names.push_back(fmt::format("and {} more", indices.size() - most_named));
  const bool one = indices.size() == 1;
  return fmt::format(
      "{} {} {} missing or unfinished, with {}; run {} with --shard, then report again",
      one ? "shard" : "shards", join(names), one ? "is" : "are", share, one ? "it" : "them");
}

void RunStore::write(const std::string& bytes) {
  if (!writer_.write(bytes.data(), std::ssize(bytes)).flush()) {
    throw std::runtime_error(fmt::format("{}: cannot be written: {}", own_file_.string(),
                                         std::generic_category().message(errno)));
  }
  own_bytes_ += bytes.size();
}

void RunStore::start_adding() {
  create_directories(own_file_.parent_path());
  if (exists(own_file_)) resize_file(own_file_, own_bytes_);
  writer_.open(own_file_, std::ios::binary | std::ios::app);
  files_.push_back(own_file_);
  if (own_bytes_ == 0) write(journal_start(stamp_));
}

void RunStore::add(std::size_t run, const Record& record) {
  const std::string entry = journal_entry(run, record);
  const std::lock_guard lock(adding_);
  // The thread that met the failure reports it, with its cause.
  if (!writer_) return;
  if (!writer_.is_open()) start_adding();
  write(entry);
  locations_[run] = {files_.size() - 1, own_bytes_ - entry.size()};
}

Record RunStore::read(std::size_t run) {
  const Location at = locations_[run];
  if (!readers_.contains(at.file)) {
    constexpr std::size_t most_open = 128;
    if (readers_.size() == most_open) readers_.erase(std::prev(readers_.end()));
    readers_.emplace(at.file, opened(files_[at.file]));
  }
  return in_file(files_[at.file], [&] { return read_journal_entry(readers_[at.file], at.offset); });
}

Records RunStore::records() {
  return {locations_.size(), [this](std::size_t run) { return read(run); }};
}

void RunStore::merge() {
  const auto parts = parts_in(folder_);
  if (parts.empty()) return;
  std::vector<Location> merged;
  merged.reserve(locations_.size());
  write_file(folder_ / merged_file, [&](std::ostream& stream) {
    std::string bytes = journal_start(stamp_);
    std::uint64_t offset = 0;
    for (std::size_t run = 0; run < locations_.size(); ++run) {
      stream << bytes;
      merged.push_back({0, offset += bytes.size()});
      bytes = journal_entry(run, read(run));
    }
    stream << bytes;
    readers_.clear();
  });
  locations_ = std::move(merged);
  files_ = {folder_ / merged_file};
  writer_.close();
  for (const auto& [file, shard] : parts) remove(file);
  std::error_code not_empty;
  remove(folder_ / parts_folder, not_empty);
}

}  // namespace arguarena

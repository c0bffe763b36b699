#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>

#include "experiments/folder/journal.hpp"
#include "experiments/folder/shard.hpp"

namespace arguarena {

/// The finished runs in a result folder. Each shard adds to a journal of its own in parts/, and at
/// the end they all become runs.bin. Memory holds only where each run stands.
class RunStore {
 public:
  static constexpr const char* merged_file = "runs.bin";

  /// Finds what is finished of the shard's runs. Throws an InputError where a journal is another
  /// experiment's or another release's. A runs.bin of another release is passed over.
  RunStore(std::filesystem::path folder, Stamp stamp, std::size_t run_count, Shard shard,
           bool use_merged);

  /// Whether any run is waiting to be merged.
  static bool has_parts(const std::filesystem::path& folder) { return !parts_in(folder).empty(); }

  /// The shard's runs that are not finished.
  std::vector<std::uint32_t> missing() const;
  /// Says which shards those belong to.
  std::string describe_missing() const;

  /// Once it returns, the run outlives this process. Several threads may call it at once.
  void add(std::size_t run, const Record& record);
  /// Writes every run to runs.bin, in order, and removes the parts.
  void merge();
  /// For one thread, while no run is missing.
  Records records();

 private:
  struct Location {
    static constexpr std::uint64_t nowhere = 0;

    std::size_t file = 0;
    std::uint64_t offset = nowhere;
  };

  static std::map<std::filesystem::path, Shard> parts_in(const std::filesystem::path& folder);
  void take_in(const std::filesystem::path& file);
  void start_adding();
  void write(const std::string& bytes);
  Record read(std::size_t run);

  std::filesystem::path folder_;
  Stamp stamp_;
  Shard shard_;
  std::vector<std::filesystem::path> files_;
  std::vector<Location> locations_;
  std::map<std::size_t, std::ifstream> readers_;

  std::mutex adding_;
  std::filesystem::path own_file_;
  std::uint64_t own_bytes_ = 0;
  std::ofstream writer_;
};

}  // namespace arguarena

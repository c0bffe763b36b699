#pragma once

#include "experiments/folder/folder_lock.hpp"
#include "experiments/folder/manifest.hpp"
#include "experiments/folder/run_store.hpp"

namespace arguarena {

/// A folder that is being filled with one experiment's results. Whenever the work is broken off,
/// the next process goes on from the finished runs, and ends with the same bytes.
class ResultFolder {
 public:
  struct Options {
    /// Without one, this process has the folder to itself.
    std::optional<Shard> shard;
    /// Where the config's relative paths started, if it has any.
    std::filesystem::path input_folder;
    /// It will only merge what others ran.
    bool merges_only = false;
  };

  /// Makes or locks the folder. Throws an InputError where it cannot be written, or holds another
  /// experiment. The experiment must outlive it.
  ResultFolder(std::filesystem::path path, const Experiment& experiment, const Options& options);

  /// How many runs it lacks. This refuses what the constructor would, and writes nothing.
  static std::size_t runs_to_do(const std::filesystem::path& path, const Experiment& experiment,
                                const Options& options);
  std::size_t runs_to_do() const { return store_.missing().size(); }

  void run(unsigned jobs, const Control& control);
  /// Takes runs that were made elsewhere.
  void adopt(const Records& records);

  /// Throws where runs are missing, and names their shards.
  void check_complete() const;
  /// Writes the tables and figure.json. The front ends then draw the picture, and write the report.
  Results finish(const Control& control);
  /// Valid after that, and for as long as this object.
  Records records() { return store_.records(); }

 private:
  std::filesystem::path path_;
  const Experiment& experiment_;
  Manifest manifest_;
  FolderLock lock_;
  RunStore store_;
};

}  // namespace arguarena

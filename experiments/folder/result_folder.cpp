#include "experiments/folder/result_folder.hpp"

#include "core/support/output.hpp"
#include "core/support/version.hpp"
#include "experiments/config/input_folders.hpp"
#include "experiments/folder/stored_results.hpp"
#include "experiments/runner.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;

/// Before any lock is made, so that a folder that is refused stays as it was.
fs::path checked(const fs::path& folder, const Manifest& manifest) {
  check_writable(folder / manifest_file);
  manifest.check(folder);
  return folder;
}

fs::path claimed(const fs::path& folder, const Manifest& manifest, const FolderLock& lock) {
  lock.in_turn([&] {
    const Manifest::Found found = manifest.check(folder);
    // A finished folder's manifest goes with its tables, so it changes only when they do.
    if (found == Manifest::Found::nothing ||
        (found == Manifest::Found::same_runs && !is_finished(folder)))
      write_file(folder / manifest_file, manifest.text());
  });
  return folder;
}

RunStore store_in(const fs::path& folder, const Experiment& experiment, const Manifest& manifest,
                  const ResultFolder::Options& options) {
  // An outside program can change in ways that no hash shows. So asking for a finished experiment
  // with one runs it anew.
  const bool use_merged =
      experiment.programs().empty() || (options.merges_only && !RunStore::has_parts(folder));
  return {folder,
          {manifest.identity(), std::string(version())},
          experiment.run_count(),
          options.shard.value_or(Shard()),
          use_merged};
}

/// What write_file leaves when its process is killed.
void remove_drafts(const fs::path& folder) {
  if (!is_directory(folder)) return;
  for (const fs::path& file : fs::directory_iterator(folder)) {
    if (file.filename().string().starts_with(".arguarena-") && file.extension() == ".part")
      remove(file);
  }
}

}  // namespace

ResultFolder::ResultFolder(fs::path path, const Experiment& experiment, const Options& options)
    : path_(std::move(path)),
      experiment_(experiment),
      manifest_(experiment),
      lock_(checked(path_, manifest_), options.shard),
      store_(store_in(claimed(path_, manifest_, lock_), experiment, manifest_, options)) {
  if (!options.merges_only) remember_input_folder(path_, options.input_folder);
}

std::size_t ResultFolder::runs_to_do(const fs::path& path, const Experiment& experiment,
                                     const Options& options) {
  const Manifest manifest(experiment);
  return store_in(checked(path, manifest), experiment, manifest, options).missing().size();
}

void ResultFolder::run(unsigned jobs, const Control& control) {
  const auto keep = [this](std::size_t run, const Record& record) { store_.add(run, record); };
  execute_runs(experiment_, store_.missing(), {jobs, path_}, {keep}, control);
}

void ResultFolder::adopt(const Records& records) {
  for (const std::uint32_t run : store_.missing()) store_.add(run, records[run]);
}

void ResultFolder::check_complete() const {
  if (runs_to_do() > 0) throw std::runtime_error(path_.string() + ": " + store_.describe_missing());
}

Results ResultFolder::finish(const Control& control) {
  check_complete();
  // First, as they may be what has filled the disk.
  remove_drafts(path_);
  remove_drafts(path_ / "policies");
  lock_.tidy();
  store_.merge();
  Results results = experiment_.results(records(), control);
  for (const CsvFile& file : results.files) {
    control.check();
    file.save(path_ / file.name);
  }
  results.notes = notes_of(records());
  store_results(path_, results);
  write_file(path_ / manifest_file, manifest_.text());
  return results;
}

}  // namespace arguarena

#pragma once

#include "experiments/experiment.hpp"

namespace arguarena {

inline constexpr const char* manifest_file = "manifest.json";

/// What says which experiment a folder holds, and is enough to repeat it.
class Manifest {
 public:
  enum class Found : std::uint8_t { nothing, same_runs, same_bytes };

  explicit Manifest(const Experiment& experiment);

  const std::string& text() const { return text_; }
  /// A hash of all that the runs depend on.
  std::uint64_t identity() const { return identity_; }

  /// Throws an InputError where the folder holds another experiment, or files that a run would
  /// replace and that are not ours.
  Found check(const std::filesystem::path& folder) const;

 private:
  std::string text_;
  std::uint64_t identity_;
};

}  // namespace arguarena

#pragma once

#include "tests/support/process.hpp"

namespace arguarena::test {

/// The build, installed and then moved, so that no path given at the time can still work.
class Installation {
 public:
  Installation();

  std::filesystem::path prefix() const { return folder_.path() / "moved"; }
  /// Runs a bash script that stops at the first failure, with the installed programs on PATH, no
  /// display, and the folder as both its working and its home folder.
  Finished run(const std::string& script, const std::filesystem::path& folder) const;

 private:
  TemporaryFolder folder_;
};

/// One for all the tests of a program.
const Installation& installation();

std::filesystem::path build_path();

}  // namespace arguarena::test

#pragma once

#include <gmock/gmock.h>

#include "tests/support/installation.hpp"

namespace arguarena {

/// Runs scripts in a new folder, against the installed build.
class Installed : public testing::Test {
 protected:
  test::Finished run(const std::string& script) const {
    return test::installation().run(script, folder.path());
  }
  /// The output of a script that must succeed.
  std::string output_of(const std::string& script) const {
    const test::Finished finished = run(script);
    EXPECT_EQ(finished.status, 0) << script << '\n' << finished.out << finished.err;
    return finished.out;
  }
  bool has(const std::string& program) const { return run("command -v " + program).status == 0; }

  const test::TemporaryFolder folder;
  const std::filesystem::path prefix = test::installation().prefix();
  const bool has_window = exists(test::program_path("arguarena-gui"));
};

}  // namespace arguarena

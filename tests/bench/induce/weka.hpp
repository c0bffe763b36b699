#pragma once

#include <string>

#include "agents/induction/data/dataset.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::bench {

/// Weka's learners on one table of nominal columns.
class Weka {
 public:
  Weka(std::string jar, const induction::Dataset& data);

  /// The least CPU time of a few fits in one Java process, so that reading the file, starting Java
  /// and compiling do not count.
  double seconds_per_fit(const std::string& classifier) const;

 private:
  std::string jar_;
  test::TemporaryFolder folder_;
};

}  // namespace arguarena::bench

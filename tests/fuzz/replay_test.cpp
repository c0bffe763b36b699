#include <gtest/gtest.h>

#include "tests/fuzz/mutation.hpp"
#include "tests/fuzz/target.hpp"

namespace arguarena::fuzz {
namespace {

TEST(FuzzTargets, AcceptTheirSeedsAndSurviveSmallChangesToThem) {
  ASSERT_GE(targets().size(), 6);
  for (const Target* target : targets()) {
    SCOPED_TRACE(target->name);
    const Seeds seeds = target->seeds();
    for (const std::string& seed : seeds) EXPECT_NO_THROW(target->run(seed)) << seed;
    Random random;
    int refused = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      const std::string text = mutated(random.pick(seeds), random);
      EXPECT_NO_THROW(refused += target->accepts(text) ? 0 : 1) << text;
    }
    EXPECT_GT(refused, 0);
  }
}

}  // namespace
}  // namespace arguarena::fuzz

#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace arguarena {
namespace {

using test::run_arguarena;
using testing::HasSubstr;

TEST(Convert, WritesWhatGenerateWouldHave) {
  const test::TemporaryFolder folder;
  for (const char* name : {"a.tgf.xz", "b.apx"}) {
    ASSERT_EQ(run_arguarena({"generate", "grid", "--arguments", "30", "-o", folder / name}).status,
              0);
  }
  const auto converted = run_arguarena({"convert", folder / "a.tgf.xz", "-o", folder / "a.apx"});
  EXPECT_THAT(converted.out, HasSubstr("30 arguments"));
  EXPECT_EQ(test::read_file(folder / "a.apx"), test::read_file(folder / "b.apx"));
}

TEST(Convert, BadInputLeavesTheOutputAlone) {
  const test::TemporaryFolder folder;
  const std::string kept = folder.write("kept.af", "p af 1\n");
  const auto failed =
      run_arguarena({"convert", folder.write("bad.af", "p af 1\n1 2\n"), "-o", kept});
  EXPECT_EQ(failed.status, 2);
  EXPECT_THAT(failed.err, HasSubstr("bad.af:2: "));
  EXPECT_EQ(test::read_file(kept), "p af 1\n");
}

TEST(Usage, MistakesExitWithTwoAndNameWhatIsValid) {
  const test::TemporaryFolder folder;
  const std::string out = folder / "f.af";
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"generat"}, "unknown command 'generat'; choose from: "},
      {{"generate", "rand", "--arguments", "5", "-o", out}, "choose from: random"},
      {{"generate", "random", "--argument", "5", "-o", out}, "choose from: --arguments"},
      {{"generate", "random", "--arguments", "-5", "-o", out}, "--arguments must be a whole"},
      {{"generate", "random", "--arguments", "5"}, "--out is required"},
      {{"generate", "random", "--arguments", "5", "-o", folder / "f.txt"}, "use .af, .apx"},
      {{"convert", folder / "absent.af", "-o", out}, "absent.af: cannot be opened"},
  };
  for (const auto& [arguments, message] : cases) {
    const auto failed = run_arguarena(arguments);
    EXPECT_EQ(failed.status, 2) << message;
    EXPECT_THAT(failed.err, HasSubstr(message));
    EXPECT_EQ(failed.out, "");
  }
}

}  // namespace
}  // namespace arguarena

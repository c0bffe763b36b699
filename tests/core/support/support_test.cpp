#include <gmock/gmock.h>

#include "core/support/control.hpp"
#include "core/support/csv_writer.hpp"
#include "core/support/output.hpp"
#include "core/support/registry.hpp"
#include "core/support/text.hpp"
#include "tests/support/frameworks.hpp"
#include "tests/support/paths.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

const Registry<int>& tools() {
  static const Registry<int> registry(
      "tool",
      {{{"saw", "", {Parameter::number("speed", 0.5, 0, 1, ""), Parameter::flag("wet", false, "")}},
        1},
       {{"jig", "", {{"file", "", Parameter::Kind::file}}}, 2}});
  return registry;
}

TEST(Registry, ReadsSpecsAsPeopleTypeThem) {
  const Spec spec = tools().parse(" Saw : WET = yes, speed=5e-1, ");
  EXPECT_EQ(tools()[spec], 1);
  EXPECT_EQ(spec.short_form(), "saw:wet=true");
  EXPECT_EQ(spec.full_form(), "saw:speed=0.5,wet=true");
  const Spec quoted = tools().parse(R"(jig:file="a,""b"".json")");
  EXPECT_EQ(quoted.text("file"), R"(a,"b".json)");
  EXPECT_TRUE(tools().parse(quoted.short_form()) == quoted);
}

TEST(Registry, RefusalsNameWhatIsValid) {
  const auto error = [](const char* text) {
    return test::input_error_of([&] { tools().parse(text); });
  };
  EXPECT_EQ(error("sow"), "unknown tool 'sow'; choose from: saw, jig");
  EXPECT_THAT(error("saw:sped=1"), HasSubstr("choose from: speed, wet"));
  EXPECT_EQ(error("saw:speed=2"), "speed must be a number from 0 to 1, not '2'");
  EXPECT_THAT(error("saw:speed=nan"), HasSubstr("must be a number"));
  EXPECT_THAT(error("saw:speed=0,5"), HasSubstr("expected key=value, not '5'"));
  EXPECT_THAT(error("saw:speed=0,speed=1"), HasSubstr("set twice"));
  EXPECT_THAT(error("jig"), HasSubstr("jig:file="));
}

TEST(Output, AFailedWriteLeavesTheOldFileAndNothingElse) {
  const test::TemporaryFolder folder;
  const std::string file = folder.write("kept.txt", "old");
  const auto fail_halfway = [](std::ostream& stream) {
    stream << std::string(1 << 20, 'x');
    throw Cancelled();
  };
  EXPECT_THROW(write_file(file, fail_halfway), Cancelled);
  EXPECT_EQ(test::read_file(file), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(Output, KeepsLinksAndPermissions) {
  const test::TemporaryFolder folder;
  const std::string file = folder.write("private.txt", "old");
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(file, folder / "link.txt");
  write_file(folder / "link.txt", "new");
  EXPECT_EQ(test::read_file(file), "new");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Output, AFullDiskIsAnError) {
  if (!fs::exists("/dev/full")) GTEST_SKIP() << "This system has no /dev/full.";
  const test::TemporaryFolder folder;
  for (const char* name : {"full.txt", "full.gz", "full.xz"}) {
    fs::create_symlink("/dev/full", folder / name);
    EXPECT_THROW(write_file(folder / name, "text"), std::runtime_error) << name;
  }
}

TEST(Text, MessagesShowWhatCannotBeSeen) {
  EXPECT_EQ(quote("é\u00a0\ufeff\x1b[2J\u009b\xe9"), R"('é\u00a0\ufeff\x1b[2J\u009b\xe9')");
  EXPECT_EQ(trim("\ufeff \u00a0à\u202f\t"), "à");
  const std::string message = unknown_name("key", "k", std::vector<std::string>(100'000, "a\nb"));
  EXPECT_THAT(message, testing::AllOf(HasSubstr("from: a\\x0ab, "), testing::EndsWith("...")));
  EXPECT_LT(message.size(), 2000);
}

TEST(Csv, TextStaysText) {
  EXPECT_EQ(csv_row({"=1+1", "-1.5", "a,b", "say \"x\"", "@x", "-", ""}),
            "'=1+1,-1.5,\"a,b\",\"say \"\"x\"\"\",'@x,-,\n");
}

TEST(Control, TellsATimeoutFromACancellation) {
  EXPECT_NO_THROW(Control().within(1e300).check());
  EXPECT_THROW(Control().within(0).check(), TimedOut);
  const std::stop_source source;
  source.request_stop();
  EXPECT_THROW(Control{source.get_token()}.check(), Cancelled);
}

}  // namespace
}  // namespace arguarena

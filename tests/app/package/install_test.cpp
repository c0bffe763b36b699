#include "core/support/text.hpp"
#include "tests/app/package/installed.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* run_quickstart =
    R"( run "$(arguarena examples --path)/quickstart.json" --set seeds=2 --out out)";

TEST_F(Installed, RunsTheQuickstartThroughALinkFromAnotherFolder) {
  fs::create_symlink(prefix / "bin/arguarena", folder / "link");
  output_of(std::string("./link") + run_quickstart);
  EXPECT_THAT(test::read_file(folder / "out/curves.csv"), HasSubstr("max-utility"));
  if (has_window) {
    EXPECT_THAT(test::read_file(folder / "out/curves.png"), StartsWith("\x89PNG"));
  }
}

TEST_F(Installed, WithoutTheWindowWritesAllButThePicturesAndSaysSo) {
  fs::copy_file(prefix / "bin/arguarena", folder / "arguarena");
  const test::Finished finished = run(std::string("./arguarena") + run_quickstart);
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(finished.err, HasSubstr("arguarena-gui"));
  for (const char* file : {"out/curves.csv", "out/summary.csv", "out/manifest.json"}) {
    EXPECT_TRUE(fs::exists(folder / file)) << file;
  }
  EXPECT_FALSE(fs::exists(folder / "out/curves.png"));
}

TEST_F(Installed, AnotherBuildBorrowsFromTheOneOnThePath) {
  fs::copy_file(prefix / "bin/arguarena", folder / "mine");
  EXPECT_EQ(output_of("./mine examples --path"), output_of("arguarena examples --path"));
}

TEST_F(Installed, AnswersUnderTheCompetitionsName) {
  folder.write("f.af", "p af 3\n1 2\n2 3\n");
  EXPECT_EQ(output_of("arguarena-iccma -p SE-PR -f f.af"), "w 1 3\n");
}

TEST_F(Installed, HoldsNoPathOfTheCheckoutOrTheBuild) {
  const std::string source = test::source_path("").string();
  const std::string build = test::build_path().string();
  int count = 0;
  for (const auto& entry : fs::recursive_directory_iterator(prefix)) {
    if (entry.is_symlink()) {
      EXPECT_THAT(canonical(entry.path()).string(), StartsWith(canonical(prefix).string()));
    } else if (entry.is_regular_file()) {
      const std::string bytes = test::read_file(entry.path());
      EXPECT_TRUE(bytes.find(source) == std::string::npos && bytes.find(build) == std::string::npos)
          << entry.path();
      ++count;
    }
  }
  EXPECT_GT(count, 200);
}

TEST_F(Installed, CopiesTheExamplesAndKeepsChangedOnes) {
  output_of("arguarena examples -o copy; test -x copy/q_learner.py; diff -r -x __pycache__ copy '" +
            test::source_path("experiments/examples").string() + "'");
  folder.write("copy/quickstart.json", "mine");
  fs::remove(folder / "copy/debate.json");
  const test::Finished again = run("arguarena examples -o copy");
  EXPECT_EQ(again.status, 0);
  EXPECT_EQ(again.err, "copy/quickstart.json differs from the example, and is left as it is.\n");
  EXPECT_EQ(test::read_file(folder / "copy/quickstart.json"), "mine");
  EXPECT_TRUE(fs::exists(folder / "copy/debate.json"));
  EXPECT_EQ(run("arguarena examples -o copy/debate.json").status, 2);
  EXPECT_THAT(output_of("arguarena examples"), HasSubstr("\n  aba/nixon/cases.aba\n"));
}

TEST_F(Installed, ManPagesNameEveryCommandAndOptionOfTheHelp) {
  if (!has("man")) GTEST_SKIP() << "man is not installed";
  const auto commands = split(
      output_of("arguarena --help | sed '1,/^Subcommands/d' | awk '/^  [a-z]/ {print $1}'"), '\n');
  ASSERT_GT(commands.size(), 15U);
  const std::string overview = output_of("MANWIDTH=200 man arguarena");
  for (const std::string& command : commands) {
    if (command.empty()) continue;
    EXPECT_THAT(overview, HasSubstr("arguarena-" + command + "(1)"));
    const test::Finished page = run("MANWIDTH=200 man --warnings=w arguarena " + command);
    EXPECT_EQ(page.err, "") << command;
    const std::string options =
        output_of("arguarena " + command + " --help | grep -oe '--[a-z-]*'");
    for (const std::string& option : split(options, '\n')) EXPECT_THAT(page.out, HasSubstr(option));
  }
  EXPECT_THAT(output_of("man arguarena-aba-learn"), HasSubstr("--brave"));
  EXPECT_THAT(output_of("man arguarena-iccma"), HasSubstr("--problems"));
  EXPECT_THAT(output_of("man arguarena-play"), Not(HasSubstr("\\f")));
}

// The manual's own outside project is built by the tests of the docs.
TEST_F(Installed, EachLibraryHeaderCompilesOutsideAndTheSolversLink) {
  std::string source;
  const fs::path headers = prefix / "include/arguarena";
  for (const auto& entry : fs::recursive_directory_iterator(headers)) {
    if (entry.path().extension() != ".hpp") continue;
    source += "#include \"" + entry.path().lexically_relative(headers).string() + "\"\n";
  }
  folder.write("main.cpp", source + R"(
    int main(int count, char** words) { return arguarena::cli::run_program(count, words); })");
  folder.write("CMakeLists.txt", R"(
    cmake_minimum_required(VERSION 3.25)
    project(outside CXX)
    find_package(arguarena 99 QUIET)
    if(arguarena_FOUND)
      message(FATAL_ERROR "any version is accepted")
    endif()
    find_package(arguarena REQUIRED)
    find_package(arguarena REQUIRED)
    add_executable(outside main.cpp)
    target_link_libraries(outside PRIVATE arguarena::cli))");
  folder.write("f.apx", "arg(a). arg(b). att(a,b):-0.5. att(b,a):-0.5.");
  output_of("cmake -S . -B b; cmake --build b");
  // In, unless only b's attack exists.
  EXPECT_THAT(output_of("b/outside prob f.apx --semantics preferred --credulous a"),
              HasSubstr("0.75"));
}

TEST_F(Installed, TheDebianPackageNamesItsNeedsAndRunsTheQuickstart) {
  if (!has("dpkg-shlibdeps")) GTEST_SKIP() << "dpkg-dev is not installed";
  output_of("cpack -B . -D CPACK_DEBIAN_COMPRESSION_TYPE=zstd --config '" +
            (test::build_path() / "CPackConfig.cmake").string() + "'; dpkg-deb -x *.deb root");
  const std::string needs = output_of("dpkg-deb -f *.deb Depends");
  EXPECT_THAT(needs, HasSubstr("libstdc++6 (>= "));
  EXPECT_THAT(needs, HasSubstr("libfmt"));
  for (const char* package : {"libqt6gui6", "libqt6svg6", "libqcustomplot", "graphviz", "fonts-"}) {
    EXPECT_EQ(needs.find(package) != std::string::npos, has_window) << package;
  }
  EXPECT_THAT(test::read_file(folder / "root/usr/share/doc/arguarena/copyright"),
              StartsWith("MIT License"));
  EXPECT_THAT(output_of("zcat root/usr/share/man/man1/arguarena-iccma.1.gz"), StartsWith(".TH"));
  EXPECT_TRUE(fs::exists(folder / "root/usr/share/zsh/vendor-completions/_arguarena"));
  output_of(std::string("PATH=$PWD/root/usr/bin:$PATH; arguarena") + run_quickstart);
  EXPECT_EQ(fs::exists(folder / "out/curves.png"), has_window);
}

}  // namespace
}  // namespace arguarena

// The limits of docs/limits.md that are cheap to reach, and inputs of awkward shapes below them.
#include <functional>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/support/output.hpp"
#include "tests/support/process.hpp"

namespace arguarena {
namespace {

using testing::HasSubstr;

// The sanitizers reserve terabytes of addresses, and take many times as long.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

#ifdef SANITIZED
constexpr std::string_view caps = "ulimit -t 300";
#else
constexpr std::string_view caps = "ulimit -t 40 && ulimit -v 600000";
#endif

constexpr std::string_view solve = "solve -p SE-GR -f";
constexpr std::string_view induce = "induce --folds 0 --method centralized --agents 1 --jobs 1";
constexpr std::string_view aba = "aba extensions";

/// The pattern with each number below the count in place of {0}.
std::string repeated(std::string_view pattern, std::size_t count) {
  std::string text;
  for (std::size_t number = 0; number < count; ++number) {
    text += fmt::format(fmt::runtime(pattern), number);
  }
  return text;
}

/// Runs the command on a file of the text, under the caps.
test::Finished run_capped(std::string_view command, const std::string& name,
                          const std::string& text) {
  const test::TemporaryFolder folder;
  return test::Process({"sh", "-c", fmt::format(R"({} && exec "$0" {} "$1")", caps, command),
                        test::program_path("arguarena").string(), folder.write(name, text)})
      .wait();
}

void expect_taken(std::string_view command, const std::string& name, const std::string& text) {
  const test::Finished finished = run_capped(command, name, text);
  EXPECT_EQ(finished.status, 0) << text.substr(0, 100) << '\n' << finished.err;
}

void expect_refused(std::string_view command, const std::string& name, const std::string& text,
                    const std::string& cause) {
  const test::Finished finished = run_capped(command, name, text);
  EXPECT_EQ(finished.status, 2) << text.substr(0, 100);
  EXPECT_THAT(finished.err, testing::AllOf(HasSubstr(name), HasSubstr(cause)));
}

/// A file of the limit's size is taken, and one of the next size is refused.
void expect_limit(std::size_t limit, std::string_view command, const std::string& name,
                  const std::function<std::string(std::size_t)>& text_of) {
  expect_taken(command, name, text_of(limit));
  expect_refused(command, name, text_of(limit + 1), fmt::format(" {}", limit));
}

std::string relational(const std::string& sorts, const std::string& description) {
  return fmt::format(R"({{"sorts": {{{}}}, "examples": [{{"class": "a", "description": {}}}]}})",
                     sorts, description);
}

TEST(Limits, OfFrameworksAndKnowledgeBases) {
  expect_refused(solve, "f.af", "p af 50000001", "limit of 50000000");
  expect_refused(solve, "f.json", R"({"arguments": [{"name": "a", "weight": 1.1e15}]})",
                 "0 to 1e15");
  expect_limit(20'000, "play --game debate --pro random --opp random", "b.kb",
               [](std::size_t size) {
                 return repeated("claim c{0}\n", 9'990) + "thesis c0\n" +
                        repeated("rule c1{0} -> c0\n", size - 19'980);
               });
}

TEST(Limits, OfTables) {
  expect_limit(100'000, induce, "t.csv", [](std::size_t size) {
    return repeated("a{0},", size - 1) + "k\n" + repeated("1,", size - 1) + "x\n";
  });
  const auto arff = [](std::size_t size) {
    return repeated("@attribute a{0} real\n", size) + "@data\n";
  };
  expect_limit(100'000, induce, "t.arff", [&](std::size_t size) { return arff(size) + "{0 1}\n"; });
  expect_refused(induce, "t.arff", arff(10'000) + repeated("{{}}\n", 100'001), "1000000000 cells");
  expect_limit(1'000, induce, "t.csv", [](std::size_t size) {
    return "a,k\n" + repeated("{0}.5,k{0}\n{0}.5,k{0}\n{0}.5,k{0}\n", size);
  });
}

TEST(Limits, OfRelationalData) {
  expect_limit(200, induce, "r.json", [](std::size_t size) {
    std::string sorts = R"("s0": {"parent": "any"})";
    for (std::size_t sort = 1; sort < size; ++sort) {
      sorts += fmt::format(R"(, "s{}": {{"parent": "s{}"}})", sort, sort - 1);
    }
    return relational(sorts, "1");
  });
  expect_limit(200, induce, "r.json", [](std::size_t depth) {
    return relational(
        "", repeated(R"({{"$sort": "any", "f": )", depth - 3) + "1" + std::string(depth - 3, '}'));
  });
  // Learning from these takes seconds, and they are refused while they are read.
  expect_refused(induce, "r.json",
                 relational("", "{" + repeated(R"("f{0}": 1,)", 10'000) + R"("$sort": "any"})"),
                 "10000 nodes");
  expect_refused(induce, "r.json",
                 relational("", R"({"$sort": "any", "f": [)" + repeated("{0},", 2'000) + "0]}"),
                 "2000 members");
}

TEST(Limits, OfAssumptionBasedFrameworks) {
  expect_refused(aba, "p.aba", "p aba 10000001", "limit of 10000000");
  expect_limit(100, aba, "p.aba", [](std::size_t depth) {
    return repeated("f(", depth) + "a" + std::string(depth, ')') + ".";
  });
  expect_limit(64, aba, "p.aba",
               [](std::size_t size) { return "p(" + repeated("{0},", size - 1) + "a)."; });
  expect_limit(64, aba, "p.aba",
               [](std::size_t size) { return "p :- " + repeated("q(X{0}),", size - 1) + "r."; });
  expect_refused(aba, "p.aba", repeated("d({0}).", 2'236) + "p(X,Y) :- d(X), d(Y).",
                 "5000000 instances");
  expect_refused(aba, "p.aba",
                 repeated("d({0}).", 2'000) + "p(" + repeated("X,", 40) + "Y) :- d(X), d(Y).",
                 "100000000 arguments and conditions");
}

TEST(Limits, AwkwardShapesTakeNoMoreThanTheyNeed) {
  std::string endless;
  endless.assign(40'000'000, ',');
  expect_refused(induce, "t.csv", "a" + endless, "100000 columns");
  expect_refused(induce, "t.arff", "@attribute a real\n@data\n1" + endless, "100000 columns");
  expect_taken(induce, "t.csv", "a,k\n" + repeated("1 ", 2'000'000) + "\",x\n");
  expect_taken(induce, "r.json",
               relational(repeated(R"("sort{0}": {{}},)", 150'000) + R"("s": {})", "1"));
  expect_taken(aba, "p.aba", repeated("q({0},{0}). p(X) :- q(X,{0}).\n", 60'000));
  expect_refused(aba, "p.aba", "p :- " + repeated("q(X{0}),", 300'000) + "r.", "64 conditions");
}

TEST(Limits, AnArchiveOfEndlessTextIsRefusedInLittleMemory) {
  const test::TemporaryFolder folder;
  const auto archive = [&](char filler, std::size_t megabytes) {
    write_file(folder / "part.gz", std::string(1 << 20, filler));
    const std::string part = test::read_file(folder / "part.gz");
    std::string joined;
    for (std::size_t count = 0; count < megabytes; ++count) joined += part;
    return joined;
  };
  expect_refused(solve, "f.gz", archive('\0', 4097), "binary data");
  expect_refused(solve, "f.gz", archive(' ', 4097), "limit of 4 GiB");
  // This one is unpacked twice, first to be measured.
  write_file(folder / "end.gz", "p af 2\n1 2");
  EXPECT_EQ(run_capped(solve, "f.gz", archive(' ', 130) + test::read_file(folder / "end.gz")).out,
            "w 1\n");
}

}  // namespace
}  // namespace arguarena

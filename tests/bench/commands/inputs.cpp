#include "tests/bench/commands/inputs.hpp"

#include <map>
#include <ostream>

#include <fmt/core.h>

#include "core/support/output.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"
#include "tests/support/process.hpp"

namespace arguarena::bench {
namespace {

using Number = std::uint32_t;

struct Recipe {
  std::ostream& out;
  Number size;
  Number second;
  Random random;

  template <class... Values>
  void write(fmt::format_string<Values...> form, Values&&... values) {
    out << fmt::format(form, std::forward<Values>(values)...);
  }
};

void chain(Recipe& made) {
  made.write("p af {}\n", made.size);
  for (Number from = 1; from < made.size; ++from) made.write("{} {}\n", from, from + 1);
}

/// Dense groups, each with a stable extension of every fifth member. In layers, each argument also
/// has an attacker in the group before.
void groups(Recipe& made, bool layered) {
  const Number width = made.second;
  made.write("p af {}\n", made.size);
  for (Number to = 0; to < made.size; ++to) {
    const Number first = to - to % width;
    const auto attack = [&](Number from) {
      if (from != to && (from % 5 != 0 || to % 5 != 0)) made.write("{} {}\n", from + 1, to + 1);
    };
    for (Number from = first; from < first + width; ++from) {
      if (made.random.chance(0.2)) attack(from);
    }
    attack(first + 5 * made.random.below(width / 5));
    if (layered && first > 0) attack(first - 1 - made.random.below(width));
  }
}

void uncertain_attack(Recipe& made, Number from, Number to) {
  made.write("att(a{},a{}):-0.{}.\n", from, to, 1 + made.random.below(9));
}

void uncertain(Recipe& made) {
  const Number stride = made.size / made.second;
  for (Number to = 0; to < made.size; ++to) {
    made.write("arg(a{}):-0.9.\n", to);
    for (Number part = 0; part < made.second; ++part) {
      uncertain_attack(made, part * stride + made.random.below(stride), to);
    }
  }
}

/// A grid whose neighbours attack one way or both.
void mesh(Recipe& made) {
  const Number width = made.second;
  for (Number cell = 0; cell < made.size; ++cell) {
    made.write("arg(a{}):-0.9.\n", cell);
    for (const Number step : {Number{1}, width}) {
      if (step == 1 ? cell % width == 0 : cell < width) continue;
      const Number ways = made.random.below(3);
      if (ways != 0) uncertain_attack(made, cell, cell - step);
      if (ways != 1) uncertain_attack(made, cell - step, cell);
    }
  }
}

/// Every other column holds numbers. The class follows from the first six, but for the noise.
void table(Recipe& made, double noise) {
  for (Number column = 0; column < made.second; ++column) made.write("c{},", column);
  made.write("class\n");
  std::vector<Number> cells(made.second);
  for (Number row = 0; row < made.size; ++row) {
    for (Number column = 0; column < made.second; ++column) {
      cells[column] = made.random.below(column % 2 == 0 ? 4 : 1000);
      made.write("{}{},", column % 2 == 0 ? "v" : "", cells[column]);
    }
    const Number kind = cells[1] < 250 * cells[0] + 100 ? cells[2] % 3
                        : cells[3] > 600                ? cells[4] % 2
                                                        : 2 * (cells[5] / 500);
    made.write("k{}\n", made.random.chance(noise) ? made.random.below(3) : kind);
  }
}

void rules(Recipe& made) {
  const Number assumptions = made.size / 5;
  const auto atom = [&] { return 1 + made.random.below(made.size); };
  made.write("p aba {}\n", made.size);
  for (Number each = 1; each <= assumptions; ++each) made.write("a {0}\nc {0} {1}\n", each, atom());
  for (Number head = assumptions + 1; head <= made.size; ++head) {
    for (Number count = 1 + made.random.below(5); count > 0; --count) {
      made.write("r {}", head);
      for (Number left = 1 + made.random.below(5); left > 0; --left) made.write(" {}", atom());
      made.write("\n");
    }
  }
}

/// Birds fly, unless they are penguins, unless those have jetpacks. Bats fly too.
void flock(Recipe& made, bool examples) {
  if (!examples) made.write("bird(X) :- penguin(X).\n");
  for (Number each = 0; each < made.size; ++each) {
    constexpr std::array kinds{"bird", "bat", "penguin", "penguin", "cat"};
    const Number kind = made.random.below(kinds.size());
    const Number colour = made.random.below(6);
    if (examples) {
      made.write("{}(flies(a{})).\n", kind < 3 ? "pos" : "neg", each);
      continue;
    }
    made.write("{0}(a{1}). colour(a{1},c{2}).\n", kinds.at(kind), each, colour);
    if (kind == 2) made.write("has_jetpack(a{}).\n", each);
  }
}

void claims(Recipe& made) {
  made.write("version 1\n");
  for (Number each = 0; each < made.size; ++each) made.write("claim c{0} \"claim {0}\"\n", each);
  made.write("thesis c0\n");
  for (Number each = 1; each < made.size; ++each) {
    made.write("rule c{} -> {}c{}\n", each, each % 2 == 0 ? "not " : "", made.random.below(each));
    if (each % 7 == 0) made.write("evidence c{}\n", each);
  }
}

void run(const std::vector<std::string>& words) {
  const test::Finished finished = test::run_arguarena(words);
  if (finished.status != 0) throw std::runtime_error(finished.err);
}

}  // namespace

std::string input_file(const std::filesystem::path& folder, const std::string& name,
                       std::uint64_t seed) {
  static const std::map<std::string, void (*)(Recipe&)> writers{
      {"chain", chain},
      {"islands", [](Recipe& made) { groups(made, false); }},
      {"layers", [](Recipe& made) { groups(made, true); }},
      {"uncertain", uncertain},
      {"mesh", mesh},
      {"table", [](Recipe& made) { table(made, 0); }},
      {"noisy", [](Recipe& made) { table(made, 0.05); }},
      {"rules", rules},
      {"flock", [](Recipe& made) { flock(made, false); }},
      {"examples", [](Recipe& made) { flock(made, true); }},
      {"claims", claims}};
  const std::filesystem::path path = folder / name;
  if (exists(path)) return path.string();
  const std::size_t digit = name.find_first_of("0123456789");
  const std::string kind = name.substr(0, digit - 1);
  const std::string sizes = path.stem().string().substr(digit);
  const std::vector<std::string> numbers = split(sizes, '-');
  if (const auto writer = writers.find(kind); writer != writers.end()) {
    const auto whole = [](const std::string& text) {
      return static_cast<Number>(parse_whole(text).value());
    };
    write_file(path, [&](std::ostream& out) {
      Recipe recipe{out, whole(numbers.front()), whole(numbers.back()), Random(seed)};
      writer->second(recipe);
    });
  } else if (kind == "model") {
    run({"induce", input_file(folder, "noisy-" + sizes + ".csv", seed), "--method", "centralized",
         "--folds", "0", "--save", path.string()});
  } else {
    std::vector<std::string> words{"generate",           kind, "-n",         numbers[0], "--seed",
                                   std::to_string(seed), "-o", path.string()};
    if (numbers.size() > 1) words.insert(words.end(), {"--degree", numbers[1]});
    run(words);
  }
  return path.string();
}

}  // namespace arguarena::bench

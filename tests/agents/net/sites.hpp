#pragma once

#include <algorithm>
#include <chrono>
#include <memory>
#include <string>
#include <thread>
#include <vector>

#include "core/support/random.hpp"
#include "tests/support/process.hpp"

namespace arguarena::net {

using Words = std::vector<std::string>;

inline constexpr std::string_view test_key = "sixteen bytes or more";

/// Sites "a", "b" and "c", each with a table of its own and its columns in its own order.
class Sites {
 public:
  Sites() {
    folder.write("key", std::string(test_key) + "\n");
    write_table("a", {0, 1, 2, 3, 4, 5});
    write_table("b", {3, 0, 4, 2, 1, 5});
    write_table("c", {4, 3, 5, 2, 1, 0});
  }

  std::unique_ptr<test::Process> start(const std::string& site, Words options) const {
    const auto add_default = [&](const std::string& option, const std::string& value) {
      if (std::ranges::count(options, option) == 0) options.insert(options.end(), {option, value});
    };
    add_default("--key", folder / "key");
    add_default("--max-disclosure", "100");
    add_default("--timeout", "20");
    options.insert(options.begin(),
                   {test::program_path("arguarena").string(), "peer", folder / (site + ".csv"),
                    "--save", folder / (site + ".json")});
    return std::make_unique<test::Process>(options);
  }

  /// Starts site "a" on a free port of loopback, and notes the port.
  std::unique_ptr<test::Process> listen(Words options) {
    options.insert(options.end(), {"--listen", "0"});
    auto process = start("a", options);
    const std::string sign = "Listening on 127.0.0.1:";
    for (int tries = 0; tries < 4000; ++tries) {
      const std::string said = process->err();
      if (const std::size_t place = said.find(sign); place != std::string::npos) {
        port = std::to_string(std::stoi(said.substr(place + sign.size())));
        return process;
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    throw std::runtime_error("the listener did not start: " + process->err());
  }

  std::unique_ptr<test::Process> connect(const std::string& site, Words options) const {
    options.insert(options.end(), {"--connect", port});
    return start(site, options);
  }

  std::pair<test::Finished, test::Finished> argue(const Words& first, const Words& second) {
    const auto listener = listen(first);
    const test::Finished connector = connect("b", second)->wait(60);
    return {listener->wait(60), connector};
  }

  std::string read(const std::string& file) const { return test::read_file(folder / file); }
  bool has_model() const {
    return std::filesystem::exists(folder / "a.json") || std::filesystem::exists(folder / "b.json");
  }

  test::TemporaryFolder folder;
  std::string port;

 private:
  void write_table(const std::string& site, const std::vector<int>& order) const {
    Random random(site[0]);
    std::vector<Words> rows{{"patient", "sex", "ward", "dose", "town", "outcome"}};
    for (int row = 0; row < 80; ++row) {
      const std::uint32_t sex = random.below(2);
      const std::uint32_t ward = random.below(4);
      const std::uint32_t dose = random.below(30);
      rows.push_back({"secret-" + site + std::to_string(row), sex == 0 ? "F" : "M",
                      "w" + std::to_string(ward), std::to_string(dose) + ".5",
                      "hidden" + std::to_string(random.below(3)),
                      (ward + sex + dose / 12) % 3 == 0 ? "good" : "poor"});
    }
    std::string text;
    for (const Words& row : rows) {
      for (const int column : order) text += row[column] + (column == order.back() ? "\n" : ",");
    }
    folder.write(site + ".csv", text);
  }
};

}  // namespace arguarena::net

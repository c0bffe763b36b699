// Configs, and the files of a result folder.
#include <sstream>

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "experiments/folder/journal.hpp"
#include "experiments/folder/stored_results.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::fuzz {
namespace {

/// Paths out of the examples, and numbers so large that the config is slow though sound.
bool asks_too_much(std::string_view text) {
  for (std::size_t at = 0; at + 2 < text.size(); ++at) {
    const bool exponent = (text[at + 1] | 0x20) == 'e';
    if (is_digit(text[at]) && (exponent || (is_digit(text[at + 1]) && is_digit(text[at + 2]))))
      return true;
  }
  return text.find_first_of("/\\") != std::string_view::npos;
}

std::unique_ptr<Experiment> experiment_in(const Input& input, std::vector<std::string> overrides) {
  return make_experiment(
      Config(input, test::source_path("experiments/examples/frameworks"), {std::move(overrides)}));
}

void read_config(const std::string& text, const std::string& setting) {
  if (asks_too_much(text) || asks_too_much(setting)) return;
  const auto experiment =
      experiment_in(Input::from_text(text, "c.json"), setting.empty() ? Seeds() : Seeds{setting});
  const std::string resolved = json_text(experiment->resolved());
  const std::string promise = "a resolved config gives the same experiment";
  must_accept(promise, [&] {
    const auto again = experiment_in(Input::from_text(resolved, "c.json"), {});
    require(json_text(again->resolved()) == resolved, promise);
    require(again->factors() == experiment->factors(), promise);
  });
}

/// The bytes get a right checksum, or hardly any would reach the decoder.
void read_runs(const std::string& content) {
  std::string journal = journal_start({1, "1"});
  for (const std::uint64_t word : {std::uint64_t{content.size()}, hash_of(content)}) {
    for (int shift = 0; shift < 64; shift += 8) journal += static_cast<char>(word >> shift);
  }
  std::istringstream stream(journal + content + content);
  const JournalScan scan = scan_journal(stream);
  stream.clear();
  for (const JournalScan::Entry& entry : scan.entries) read_journal_entry(stream, entry.offset);
}

void read_folder(const std::vector<std::string>& files) {
  static const test::TemporaryFolder folder;
  folder.write("manifest.json", files[0]);
  folder.write("figure.json", files[1]);
  std::filesystem::remove(folder / "tables.json");
  if (!files[2].empty()) folder.write("tables.json", files[2]);
  const StoredResults results = load_results(folder.path());
  for (const Section& section : results.sections) numeric_columns(section.table);
  figure_table(results.figure);
  const std::string promise = "a figure reads back";
  must_accept(promise, [&] {
    require(read_figure(Input::from_text(figure_json(results.figure), "f")) == results.figure,
            promise);
  });
}

void run(const std::string& bytes) {
  if (bytes.starts_with('R')) return read_runs(bytes.substr(1));
  if (bytes.starts_with('F')) return read_folder(parts_of(bytes.substr(1), 3));
  const std::vector<std::string> parts = parts_of(bytes, 2);
  read_config(parts[0], parts[1]);
}

Seeds seeds() {
  Seeds made{
      R"({"frameworks": [{"generate": {"name": "grid", "columns": [1, 2]}, "arguments": [4, 6], "seed": 3}],
          "learners": [{"name": "q", "alpha": {"from": 0.1, "to": 1, "count": 3, "spacing": "log"}}, "mcts"],
          "states": ["last", "full"], "opponents": ["self", "random"], "seeds": {"from": 2, "to": 4},
          "rewards": "outcome:loss=0", "episodes": [5, 9], "name": "n", "version": 1})"
      "\flearners.gamma=[0,1]",
      R"({"kind": "tournament", "frameworks": {"generate": "random", "arguments": 5, "degree": 1, "count": 2},
          "game": ["grounded", "preferred"], "agents": ["q:state=last,alpha=1", {"name": "optimal"}],
          "knowledge": {"from": 0, "to": 1, "step": 0.5}})"
      "\fagents=[q,random]",
      R"({"kind": "induction", "data": [{"files": [], "exclude": "date", "nominal": "all"}], "folds": [2, 3],
          "learners": ["id3,cn2", {"name": "tree", "prune": [true, false]}], "methods": "all", "split": "skewed"})",
      "R" + journal_entry(1, {{{1, 2}, {}}, {"text"}, {"note"}}).substr(16)};
  for (const std::string folder : {"results", "results-v2"}) {
    std::string& seed = made.emplace_back("F");
    for (const char* file : {"/manifest.json", "/figure.json", "/tables.json"}) {
      const auto path = test::source_path("tests/fixtures/learning/" + folder + file);
      seed += (exists(path) ? test::read_file(path) : "") + '\f';
    }
  }
  return made;
}

const Target experiments("experiments", seeds, run);

}  // namespace
}  // namespace arguarena::fuzz

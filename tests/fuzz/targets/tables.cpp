// CSV, ARFF and relational data, as far as a model that is learnt, saved and applied. An input is
// "TABLE", or "TABLE\fHEADER" where a digit says what the user knows about the header.
#include <algorithm>

#include "agents/induction/data/schema.hpp"
#include "agents/induction/learners/learner.hpp"
#include "agents/induction/rules/model_file.hpp"
#include "core/support/text.hpp"
#include "tests/fuzz/samples.hpp"
#include "tests/fuzz/target.hpp"

namespace arguarena::fuzz {
namespace {

using namespace induction;

std::string summary_of(const Table& table) {
  require(table.cells.size() % table.columns.size() == 0, "rows are whole");
  std::string text;
  for (const TextColumn& column : table.columns) text += column.name + '\f';
  for (Row row = 0; row < table.size(); ++row) {
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
      text.append(table.text(row, column)) += '\f';
    }
    if (table.ontology) text += term_text(table.descriptions[row], *table.ontology);
  }
  require(is_utf8(text), "a table holds text");
  return text;
}

void check_saved_model(Table table, const Input& input, Header header) {
  const std::size_t size = table.size();
  const auto data = std::make_shared<const Dataset>(prepare(std::move(table), {.keep = {"all"}}));
  // A row without a class may hold words among numbers, which only learning can pass over.
  if (data->size() < size) return;
  const auto premises = std::make_shared<Premises>(data);
  const std::vector<Row> rows = data->all_rows();
  const Model model{premises, learn_rules(default_learner(*data), {*premises}, rows)};
  const std::vector<Prediction> predictions = model.predict(rows);
  const std::string promise = "a saved model predicts what it did before";
  must_accept(promise, [&] {
    const Model back = apply_model(Input::from_text(model_json(model), "m"), input, header).model;
    const std::vector<Prediction> again = back.predict(rows);
    for (const Row row : rows) {
      require(
          back.data().classes.text(again[row].label) == data->classes.text(predictions[row].label),
          promise);
    }
  });
}

void run(const std::string& bytes) {
  const std::vector<std::string> parts = parts_of(bytes, 2);
  const auto header = static_cast<Header>(parts[1].empty() ? 0 : parts[1][0] & 3);
  Table table;
  read_as_saved_anywhere(parts[0], "t", [&](const Input& input) {
    table = read_table(input, header);
    return summary_of(table);
  });
  choose_schema(table);
  if (table.size() <= 30)
    check_saved_model(std::move(table), Input::from_text(parts[0], "t"), header);
}

Seeds seeds() {
  const std::string soybean = files_in("experiments/examples", "soybean.arff").at(0);
  const std::size_t start = lower_case(soybean).find("\n@relation");
  const std::size_t rows = lower_case(soybean).find("\n@data");
  const std::string arff =
      "% c\n@relation r\n@attribute 'a b' {x,'y\\'z',\n w}\n@attribute n real\n"
      "@attribute k string\n@data\nx,1,p\n{0 w, 1 2, 2 q}, {1}\nw ? p % d\n";
  return {std::string(weather_table),
          std::string(trains),
          soybean.substr(start, soybean.find('\n', rows + 500) - start),
          "Title;;\n\nid;\"a \"\"b\"\"\";k;\n1;1.200,5;x;\n2;NA;y;\n3;7,25;x;\n",
          "1\tu\tyes\n2\tv\tno\n1\tv\tno\n\f2",
          arff};
}

const Target tables("tables", seeds, run);

}  // namespace
}  // namespace arguarena::fuzz

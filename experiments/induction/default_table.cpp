#include "experiments/induction/default_table.hpp"

namespace arguarena::induction {
namespace {

// CMake writes the bytes of experiments/examples/soybean.arff into this file.
constexpr unsigned char soybean[] = {
#include "soybean.inc"
};

}  // namespace

Table default_table() {
  Table table = read_table(Input::from_text({std::begin(soybean), std::end(soybean)}, "soybean"));
  table.notes.emplace_back(
      "No file was given, so this is the soybean table of R. S. Michalski and R. L. Chilausky.");
  return table;
}

Table load_table_or_default(const std::vector<std::string>& files, Header header) {
  return files.empty() ? default_table() : load_table({files.begin(), files.end()}, header);
}

}  // namespace arguarena::induction

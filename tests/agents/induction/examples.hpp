#pragma once

#include <array>
#include <memory>
#include <string>

#include "agents/induction/data/schema.hpp"
#include "core/support/random.hpp"

namespace arguarena::induction {

inline Table table_of(const std::string& text, Header header = Header::expected) {
  return read_table(Input::from_text(text, "t"), header);
}

inline std::shared_ptr<const Dataset> dataset_of(const std::string& text,
                                                 const ColumnChoices& choices = {}) {
  return std::make_shared<Dataset>(prepare(table_of(text), choices));
}

/// Three nominal and two numeric columns with missing values. The class follows from the cells,
/// apart from a share of noise.
inline std::shared_ptr<const Dataset> random_dataset(std::uint64_t seed, std::size_t rows,
                                                     double noise = 0) {
  Random random(seed);
  std::string text = "a,b,c,x,y,class\n";
  for (std::size_t row = 0; row < rows; ++row) {
    std::array<std::uint32_t, 5> cells{random.below(3), random.below(4), random.below(5),
                                       random.below(7), random.below(40)};
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const std::string value = (column < 3 ? "v" : "") + std::to_string(cells[column]);
      text += (cells[column] == 2 ? "?" : value) + ",";
    }
    const std::uint64_t label =
        mix(seed, cells[0] + 3 * (cells[1] % 2) + 6 * (cells[3] / 3) + 18 * (cells[4] / 25));
    text += "k" + std::to_string(random.chance(noise) ? random.below(3) : label % 3) + "\n";
  }
  return dataset_of(text, {.keep = {"all"}});
}

}  // namespace arguarena::induction

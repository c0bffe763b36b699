#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/framework/graph.hpp"

namespace arguarena {

/// Distinct names in order, with look-up both ways. A million short names take about 45 MB.
class Names {
 public:
  std::size_t size() const { return ends_.size() - 1; }
  std::string_view operator[](Argument argument) const {
    return std::string_view(letters_).substr(ends_[argument],
                                             ends_[argument + 1] - ends_[argument]);
  }

  std::optional<Argument> find(std::string_view name) const;
  /// Appends a name that is not there yet.
  Argument add(std::string_view name);

 private:
  static constexpr Argument vacant = ~Argument{0};

  struct Slot {
    std::uint64_t key = 0;
    Argument argument = vacant;
  };

  std::size_t slot_for(std::string_view name, std::uint64_t key) const;

  std::string letters_;
  std::vector<std::uint32_t> ends_{0};
  std::vector<Slot> slots_ = std::vector<Slot>(16);
};

}  // namespace arguarena

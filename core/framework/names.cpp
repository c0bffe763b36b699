#include "core/framework/names.hpp"

#include <functional>
#include <utility>

#include "core/support/random.hpp"

namespace arguarena {
namespace {

constexpr std::size_t longest_exact_key = 7;

/// A short name is its own key, so finding it reads one slot and no letters.
std::uint64_t key_of(std::string_view name) {
  if (name.size() > longest_exact_key) {
    return std::hash<std::string_view>()(name) | std::uint64_t{1} << 63;
  }
  std::uint64_t key = 1;
  for (const char letter : name) key = key << 8 | static_cast<unsigned char>(letter);
  return key;
}

}  // namespace

std::size_t Names::slot_for(std::string_view name, std::uint64_t key) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t index = mix(key) & mask;; index = (index + 1) & mask) {
    const Slot& slot = slots_[index];
    if (slot.argument == vacant) return index;
    if (slot.key == key && (name.size() <= longest_exact_key || (*this)[slot.argument] == name)) {
      return index;
    }
  }
}

std::optional<Argument> Names::find(std::string_view name) const {
  const Argument argument = slots_[slot_for(name, key_of(name))].argument;
  return argument == vacant ? std::nullopt : std::optional(argument);
}

Argument Names::add(std::string_view name) {
  if (2 * size() >= slots_.size()) {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.argument == vacant) continue;
      // A short name is known by its key alone, and to fetch it would miss the cache.
      const std::string_view letters = slot.key >> 63 != 0 ? (*this)[slot.argument] : "";
      slots_[slot_for(letters, slot.key)] = slot;
    }
  }
  const Slot added{key_of(name), static_cast<Argument>(size())};
  slots_[slot_for(name, added.key)] = added;
  letters_ += name;
  ends_.push_back(static_cast<std::uint32_t>(letters_.size()));
  return added.argument;
}

}  // namespace arguarena

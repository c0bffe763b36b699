// What libFuzzer calls, in a program that is linked with one target.
#include <algorithm>
#include <cstdint>

#include "core/support/output.hpp"
#include "tests/fuzz/mutation.hpp"
#include "tests/fuzz/target.hpp"

// NOLINTBEGIN(readability-identifier-naming)

/// "--seeds=FOLDER" writes the seeds there. libFuzzer itself ignores options with two dashes.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  constexpr std::string_view option = "--seeds=";
  for (int index = 1; index < *count; ++index) {
    const std::string_view argument = (*arguments)[index];
    if (!argument.starts_with(option)) continue;
    const std::filesystem::path folder = argument.substr(option.size());
    int number = 0;
    for (const std::string& seed : arguarena::fuzz::targets().front()->seeds()) {
      arguarena::write_file(folder / ("seed-" + std::to_string(++number)), seed);
    }
  }
  return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t room);

/// Takes turns with libFuzzer's own changes.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size,
                                               std::size_t room, unsigned seed) {
  arguarena::Random random(seed);
  if (random.chance(0.4)) return LLVMFuzzerMutate(bytes, size, room);
  const std::string text = arguarena::fuzz::mutated({bytes, bytes + size}, random).substr(0, room);
  std::ranges::copy(text, bytes);
  return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  arguarena::fuzz::targets().front()->accepts({reinterpret_cast<const char*>(bytes), size});
  return 0;
}

// NOLINTEND(readability-identifier-naming)

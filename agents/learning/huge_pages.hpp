#pragma once

#include <cstddef>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace arguarena {

/// Asks for huge pages behind large arrays, where the system has them. Random access to a large
/// table otherwise spends most of its time translating addresses.
template <class Value>
struct HugePageAllocator {
  using value_type = Value;

  static constexpr std::size_t page = std::size_t{2} << 20;

  static Value* allocate(std::size_t count) {
    void* memory = ::operator new(count * sizeof(Value), alignment(count));
#ifdef __linux__
    if (count * sizeof(Value) >= page) madvise(memory, count * sizeof(Value), MADV_HUGEPAGE);
#endif
    return static_cast<Value*>(memory);
  }

  static void deallocate(Value* memory, std::size_t count) {
    ::operator delete(memory, alignment(count));
  }

  bool operator==(const HugePageAllocator&) const = default;

 private:
  static std::align_val_t alignment(std::size_t count) {
    return std::align_val_t{count * sizeof(Value) >= page ? page : alignof(std::max_align_t)};
  }
};

}  // namespace arguarena

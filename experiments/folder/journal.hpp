#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>

#include "experiments/records.hpp"

namespace arguarena {

// A journal is a file of runs' records that only grows. Each record has its length and a checksum,
// so what a crash or a full disk leaves half written is simply not there.

/// Whose runs a journal holds.
struct Stamp {
  std::uint64_t experiment;
  std::string release;

  bool operator==(const Stamp&) const = default;
};

/// The bytes that a journal starts with, and those that add a run to it.
std::string journal_start(const Stamp& stamp);
std::string journal_entry(std::size_t run, const Record& record);

struct JournalScan {
  struct Entry {
    std::uint64_t run;
    std::uint64_t offset;
  };

  /// None where not even the start is whole.
  std::optional<Stamp> stamp;
  /// Up to the first damage.
  std::vector<Entry> entries;
  std::uint64_t whole_bytes = 0;
};

/// Throws an InputError where the stream is no journal of this format.
JournalScan scan_journal(std::istream& journal);
/// The offset is one that the scan found, and so has checked.
Record read_journal_entry(std::istream& journal, std::uint64_t offset);

}  // namespace arguarena

#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace arguarena::bench {

/// One task on one instance. Times are CPU seconds, and one that was cut off is a lower bound.
struct Run {
  std::string family;
  std::string instance;
  std::string task;
  bool is_large_and_easy = false;
  bool solved = false;
  double seconds = 0;
  /// The fastest peer, or "-" where none was run or none finished.
  std::string peer = "-";
  double peer_seconds = 0;
};

std::ostream& operator<<(std::ostream& stream, const Run& run);
std::istream& operator>>(std::istream& stream, Run& run);

/// Prints the speed-ups by task and family, and each loss. False where a target is missed.
bool report(const std::vector<Run>& runs);

}  // namespace arguarena::bench

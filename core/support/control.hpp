#pragma once

#include <chrono>
#include <functional>
#include <stop_token>

namespace arguarena {

/// What all long work takes: a way to be stopped, and a way to say how far it is.
/// Work polls. It registers no stop callback, because a signal handler may request the stop.
struct Control {
  using Clock = std::chrono::steady_clock;

  std::stop_token stop;
  /// Gets the share done, from 0 to 1. It may be called from any thread, but from one at a time.
  std::function<void(double)> progress;
  Clock::time_point deadline = Clock::time_point::max();

  /// May read the clock, so tight loops should ask about once in a thousand steps.
  bool should_stop() const;
  /// Throws Cancelled or TimedOut where should_stop() holds.
  void check() const;
  /// Reports progress, then checks.
  void report(double share_done) const;

  /// A copy that also stops after the given time from now.
  Control within(double seconds) const;
  /// A copy that reports nothing, for a part of the work.
  Control quiet() const { return {stop, {}, deadline}; }
};

}  // namespace arguarena

#include "core/support/control.hpp"

#include "core/support/error.hpp"

namespace arguarena {

bool Control::should_stop() const {
  return stop.stop_requested() ||
         (deadline != Clock::time_point::max() && Clock::now() >= deadline);
}

void Control::check() const {
  if (!should_stop()) return;
  if (stop.stop_requested()) throw Cancelled();
  throw TimedOut();
}

void Control::report(double share_done) const {
  if (progress) progress(share_done);
  check();
}

Control Control::within(double seconds) const {
  Control limited = *this;
  const auto now = Clock::now();
  const std::chrono::duration<double> allowed(seconds);
  if (allowed < deadline - now) {
    limited.deadline = now + std::chrono::duration_cast<Clock::duration>(allowed);
  }
  return limited;
}

}  // namespace arguarena

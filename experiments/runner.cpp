#include "experiments/runner.hpp"

#include <algorithm>
#include <condition_variable>
#include <set>
#include <thread>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

namespace arguarena {

using namespace std::chrono_literals;

void Runner::run_one(std::size_t index, const RunnerOptions& options, const std::stop_token& stop) {
  double reported = 0;
  const auto report = [&](double share) {
    while (paused_ && !stop.stop_requested()) std::this_thread::sleep_for(20ms);
    // In steps, so that the threads do not fight over the counter.
    if (share > reported + 0.01) done_ += share - std::exchange(reported, share);
  };
  const auto publish = [&](const Record& record) {
    const std::lock_guard lock(mutex_);
    auto& shown = records_[index].rows;
    shown.insert(shown.end(), record.rows.begin() + std::ssize(shown), record.rows.end());
  };
  const RunContext context{
      {stop, report}, publish, options.keeps_agent && options.keeps_agent(index), options.folder};
  context.control.report(0);
  Record record = experiment_.run(index, context);
  const std::lock_guard lock(mutex_);
  records_[index] = std::move(record);
  done_ += 1 - reported;
}

void Runner::execute(const RunnerOptions& options, const Control& control) {
  const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
  const std::size_t threads =
      std::min<std::size_t>(options.jobs == 0 ? cores : options.jobs, records_.size());
  const std::stop_source stop;
  std::atomic<std::size_t> next = 0;
  std::size_t working = threads;
  std::exception_ptr failure;
  std::condition_variable ended;
  const auto work = [&] {
    std::exception_ptr thrown;
    try {
      for (std::size_t index = next++; index < records_.size(); index = next++)
        run_one(index, options, stop.get_token());
    } catch (...) {
      thrown = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    if (thrown && stop.request_stop()) failure = thrown;
    --working;
    ended.notify_one();
  };
  boost::asio::thread_pool pool(threads);
  for (std::size_t thread = 0; thread < threads; ++thread) boost::asio::post(pool, work);
  const auto all_ended = [&] {
    std::unique_lock lock(mutex_);
    return ended.wait_for(lock, 30ms, [&] { return working == 0; });
  };
  while (!all_ended()) {
    if (control.progress) control.progress(done_ / static_cast<double>(records_.size()));
    if (control.should_stop()) stop.request_stop();
  }
  pool.join();
  if (failure) std::rethrow_exception(failure);
  if (stop.stop_requested()) control.check();
}

Figure Runner::figure() const {
  const std::lock_guard lock(mutex_);
  return experiment_.figure(records_);
}

std::vector<std::string> Runner::notes() const {
  std::vector<std::string> notes;
  std::set<std::string_view> seen;
  for (const Record& record : records_) {
    for (const std::string& note : record.notes) {
      if (seen.insert(note).second) notes.push_back(note);
    }
  }
  return notes;
}

}  // namespace arguarena

#include "experiments/runner.hpp"

#include <algorithm>
#include <condition_variable>
#include <numeric>
#include <thread>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

namespace arguarena {
namespace {

using namespace std::chrono_literals;

/// `done` counts runs, with the finished shares of those under way.
void run_one(const Experiment& experiment, std::size_t run, const RunnerOptions& options,
             const RunSink& sink, const std::stop_token& stop, std::atomic<double>& done) {
  double reported = 0;
  const auto report = [&](double share) {
    while (sink.paused != nullptr && *sink.paused && !stop.stop_requested())
      std::this_thread::sleep_for(20ms);
    // In steps, so that the threads do not fight over the counter.
    if (share > reported + 0.01) done += share - std::exchange(reported, share);
  };
  RunContext context{
      {stop, report}, {}, options.keeps_agent && options.keeps_agent(run), options.folder, run};
  if (sink.publish) context.publish = [&](const Record& record) { sink.publish(run, record); };
  context.control.report(0);
  Record record = experiment.run(run, context);
  // A stop may have cut one of its searches short.
  context.control.check();
  sink.finish(run, std::move(record));
  done += 1 - reported;
}

}  // namespace

void execute_runs(const Experiment& experiment, std::span<const std::uint32_t> runs,
                  const RunnerOptions& options, const RunSink& sink, const Control& control) {
  if (runs.empty()) return;
  const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
  const std::size_t threads =
      std::min<std::size_t>(options.jobs == 0 ? cores : options.jobs, runs.size());
  const std::stop_source stop;
  std::atomic<std::size_t> next = 0;
  std::atomic<double> done = 0;
  std::mutex mutex;
  std::size_t working = threads;
  std::exception_ptr failure;
  std::condition_variable ended;
  const auto work = [&] {
    std::exception_ptr thrown;
    try {
      for (std::size_t index = next++; index < runs.size(); index = next++)
        run_one(experiment, runs[index], options, sink, stop.get_token(), done);
    } catch (...) {
      thrown = std::current_exception();
    }
    const std::lock_guard lock(mutex);
    if (thrown && stop.request_stop()) failure = thrown;
    --working;
    ended.notify_one();
  };
  boost::asio::thread_pool pool(threads);
  for (std::size_t thread = 0; thread < threads; ++thread) boost::asio::post(pool, work);
  const auto all_ended = [&] {
    std::unique_lock lock(mutex);
    return ended.wait_for(lock, 30ms, [&] { return working == 0; });
  };
  while (!all_ended()) {
    if (control.progress) control.progress(done / static_cast<double>(runs.size()));
    if (control.should_stop()) stop.request_stop();
  }
  pool.join();
  if (failure) std::rethrow_exception(failure);
  if (stop.stop_requested()) control.check();
}

std::vector<std::string> notes_of(const Records& records) {
  constexpr std::size_t most_notes = 10;
  std::vector<std::string> notes;
  std::size_t others = 0;
  for (std::size_t run = 0; run < records.size(); ++run) {
    for (const std::string& note : records[run].notes) {
      if (std::ranges::count(notes, note) > 0) continue;
      if (notes.size() < most_notes) {
        notes.push_back(note);
      } else {
        ++others;
      }
    }
  }
  if (others > 0) notes.push_back("More such notes: " + std::to_string(others));
  return notes;
}

void Runner::execute(const RunnerOptions& options, const Control& control) {
  const auto finish = [&](std::size_t run, Record record) {
    const std::lock_guard lock(mutex_);
    records_[run] = std::move(record);
  };
  const auto publish = [&](std::size_t run, const Record& record) {
    const std::lock_guard lock(mutex_);
    auto& shown = records_[run].rows;
    shown.insert(shown.end(), record.rows.begin() + std::ssize(shown), record.rows.end());
  };
  std::vector<std::uint32_t> runs(records_.size());
  std::iota(runs.begin(), runs.end(), 0);
  execute_runs(experiment_, runs, options, {finish, publish, &paused_}, control);
}

Figure Runner::figure() const {
  const std::lock_guard lock(mutex_);
  return experiment_.figure(records());
}

}  // namespace arguarena

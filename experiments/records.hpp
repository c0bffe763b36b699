#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace arguarena {

class Agent;

/// What one run measured. Its kind of experiment decides what the rows and texts mean.
struct Record {
  /// NaN stands for a missing value.
  std::vector<std::vector<double>> rows;
  std::vector<std::string> texts;
  /// For the user. A note that several runs make is shown once.
  std::vector<std::string> notes;
  /// The agent that it trained, where the context asked for that. It is not stored.
  std::shared_ptr<Agent> agent;
};

/// A view of consecutive runs' records. They come one at a time, so that they can stay on disk.
class Records {
 public:
  Records(std::size_t count, std::function<Record(std::size_t run)> read)
      : count_(count), read_(std::move(read)) {}
  explicit Records(std::span<const Record> records)
      : Records(records.size(), [records](std::size_t run) { return records[run]; }) {}

  std::size_t size() const { return count_; }
  Record operator[](std::size_t index) const { return read_(number(index)); }
  /// Among all the runs of the experiment.
  std::size_t number(std::size_t index) const { return first_ + index; }

  Records part(std::size_t first, std::size_t count) const {
    Records view(count, read_);
    view.first_ = number(first);
    return view;
  }

 private:
  std::size_t first_ = 0;
  std::size_t count_;
  std::function<Record(std::size_t)> read_;
};

}  // namespace arguarena

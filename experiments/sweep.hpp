#pragma once

#include "experiments/experiment.hpp"

namespace arguarena {

/// An experiment of any kind, once for each combination of its swept keys' values. Tables gain a
/// column for each such key, and lines gain the values in their names.
class Sweep final : public Experiment {
 public:
  struct Part {
    std::unique_ptr<Experiment> experiment;
    /// One for each axis.
    std::vector<std::string> values;
  };

  Sweep(std::vector<Variant::Axis> axes, std::vector<Part> parts);

  Json resolved() const override;
  std::vector<InputHash> inputs() const override;
  std::vector<std::string> programs() const override { return first().programs(); }

  std::size_t run_count() const override { return starts_.back(); }
  std::vector<std::string> factors() const override;
  Place place_of(std::size_t run) const override;
  Record run(std::size_t index, const RunContext& context) const override;

  Figure figure(const Records& records) const override;
  Results results(const Records& records, const Control& control) const override;

 private:
  const Experiment& first() const { return *parts_.front().experiment; }
  std::string label_of(std::size_t part) const;
  Records records_of(std::size_t part, const Records& all) const;
  Figure merged(const std::function<Figure(std::size_t part)>& figure_of) const;

  std::vector<Variant::Axis> axes_;
  std::vector<Part> parts_;
  /// Each part's first run, and then the number of runs.
  std::vector<std::size_t> starts_{0};
};

}  // namespace arguarena

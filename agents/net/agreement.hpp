#pragma once

#include <optional>

#include "agents/induction/methods/debate.hpp"
#include "agents/induction/rules/model.hpp"
#include "agents/net/introductions.hpp"

namespace arguarena::net {

/// A model that every site has confirmed, and what it means for this one.
struct Agreement {
  induction::Model model;
  std::shared_ptr<const induction::Debate> debate;
  induction::AgentId self = 0;
  std::size_t rows = 0;
  /// Whether it was this site's own cap that was reached.
  bool capped_here = false;
  /// Percentages: of the agreed model on the rows that this site argued with...
  double train_accuracy = 0;
  /// ...and on those held out, beside a model learnt from this site's rows alone.
  struct Holdout {
    std::size_t rows;
    double agreed_accuracy;
    double own_accuracy;
  };
  std::optional<Holdout> holdout;

  std::size_t disclosed() const { return debate->disclosed()[self]; }
};

/// Argues for the site in a room where the terms are settled, until all confirm the same model.
Agreement reach_agreement(Room& room, const Site& site, const Terms& terms, const Control& control);

}  // namespace arguarena::net

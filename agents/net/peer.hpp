#pragma once

#include <filesystem>
#include <optional>

#include "agents/induction/methods/debate.hpp"
#include "agents/induction/rules/model.hpp"
#include "agents/net/channel.hpp"
#include "agents/net/site.hpp"

namespace arguarena::net {

/// How a site meets the others.
struct Meeting {
  Address address;
  bool listens = false;
  /// The listener included. Only the listener's number counts.
  std::size_t agents = 2;
  LinkSettings link;
  /// Gets all that this site sends, before it is sent.
  std::filesystem::path record;
};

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

/// Argues as one agent with others across the network, until all confirm the same model. Notes go
/// to the link's `notify` as they arise.
Agreement run_peer(Site site, const Meeting& meeting);

}  // namespace arguarena::net

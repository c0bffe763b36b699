#pragma once

#include <span>
#include <vector>

#include "agents/induction/data/dataset.hpp"
#include "core/support/random.hpp"
#include "core/support/registry.hpp"

namespace arguarena::induction {

/// The rows of each agent, or of each fold.
using Shares = std::vector<std::vector<Row>>;

/// Puts each of the rows into one of the shares.
using Dealer = void (*)(const Spec&, const Dataset&, std::span<const Row>, Random&, Shares&);

/// The ways to split rows among agents.
const Registry<Dealer>& splits();

Shares deal(const Spec& split, const Dataset& data, std::vector<Row> rows, std::size_t agents,
            Random& random);

/// Shuffles the rows into parts of equal size, each with the same mix of classes.
Shares stratify(const Dataset& data, std::vector<Row> rows, std::size_t parts, Random& random);

}  // namespace arguarena::induction

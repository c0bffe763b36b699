#pragma once

#include <functional>

#include "core/aba/ground/framework.hpp"

namespace arguarena::aba {

/// Whether some atom takes part in a derivation of itself.
bool has_cycle(const Framework& framework);

/// Gets atoms that hold only through each other, and their rules that need none of them.
using LoopVisitor = std::function<void(std::span<const Atom>, std::span<const RuleId>)>;

/// Finds what a model claims without a well-founded derivation, as minimal unfounded sets.
/// The model is closed under the rules, and `derived` is what its assumptions really derive.
void for_each_loop(const Framework& framework, const Marks& model, const Marks& derived,
                   const LoopVisitor& visit);

}  // namespace arguarena::aba

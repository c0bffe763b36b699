#pragma once

#include "experiments/results/figure.hpp"

namespace arguarena {

/// Replaces each point, and its band, by the mean of up to `reach` neighbours on either side, and
/// says so in the caption. The window narrows towards the ends, which therefore stay as they are.
Figure smoothed(Figure figure, std::size_t reach);

}  // namespace arguarena

#pragma once

#include <string>
#include <vector>

#include "experiments/results/figure.hpp"

namespace arguarena::cli {

/// Throws an InputError where an output cannot be written, or would replace an input or another
/// output. Empty names stand for files that were not asked for. Call it before long work.
void check_outputs(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs);

/// Throws an InputError where the name ends neither in .csv nor as a picture does.
void check_curve_ending(const std::string& file);
/// A .csv file gets the plotted numbers. Throws where there is no program to draw a picture.
void draw_curve(const Figure& figure, const std::string& file);

}  // namespace arguarena::cli

#pragma once

#include <filesystem>

#include "experiments/results/figure.hpp"

namespace arguarena::cli {

/// Has the arguarena-gui that stands beside this program draw the figure, with no display. The
/// ending picks the format: .png, .svg, .pdf, .csv or .tex. Gives false where there is no such
/// program, and throws where it fails.
bool draw_figure(const Figure& figure, const std::filesystem::path& picture);
/// The same for the argumentation network. The input is described in app/gui/export/offscreen.hpp.
bool draw_network(const std::string& input, const std::filesystem::path& picture);

}  // namespace arguarena::cli

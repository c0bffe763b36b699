#pragma once

#include <filesystem>

#include "app/gui/drawing/painting.hpp"

namespace arguarena::gui {

inline const std::vector<std::string> framework_picture_endings{".png", ".svg", ".pdf", ".dot",
                                                                ".tex"};
inline constexpr auto framework_picture_filters =
    "PNG picture (*.png);;SVG picture (*.svg);;PDF picture (*.pdf);;Graphviz DOT (*.dot);;"
    "TikZ (*.tex)";

/// Writes the scene in the format that the ending names, in the light theme. DOT needs no
/// positions, and so holds the whole framework, however large.
void export_framework(const Framework& framework, const Scene& scene, const Styling& styling,
                      const std::filesystem::path& path);

}  // namespace arguarena::gui

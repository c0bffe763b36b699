#pragma once

#include <QSize>
#include <filesystem>
#include <functional>

class QPaintDevice;

namespace arguarena::gui {

/// Writes what `paint` draws on a white page of this size: as SVG or PDF where the path ends so,
/// and otherwise as PNG at twice the size.
void save_picture(const std::filesystem::path& path, QSize size,
                  const std::function<void(QPaintDevice&)>& paint);

/// The path's ending in lower case. One that is not among these gets an InputError.
std::string checked_ending(const std::filesystem::path& path,
                           const std::vector<std::string>& endings);

}  // namespace arguarena::gui

#include "app/gui/export/picture_file.hpp"

#include <QBuffer>
#include <QImage>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "core/support/error.hpp"
#include "core/support/input.hpp"
#include "core/support/output.hpp"
#include "core/support/text.hpp"

namespace arguarena::gui {

void save_picture(const std::filesystem::path& path, QSize size,
                  const std::function<void(QPaintDevice&)>& paint) {
  constexpr int pixels_per_inch = 96;
  QByteArray bytes;
  QBuffer buffer(&bytes);
  buffer.open(QIODevice::WriteOnly);
  const std::string ending = format_ending(path);
  if (ending == ".svg") {
    QSvgGenerator picture;
    picture.setOutputDevice(&buffer);
    picture.setResolution(pixels_per_inch);
    picture.setSize(size);
    picture.setViewBox(QRect({}, size));
    picture.setTitle("arguarena");
    picture.setDescription("");
    paint(picture);
    // The reader may lack our typeface, and a browser would then pick one with serifs.
    bytes.replace("font-family=\"Inter\"", "font-family=\"Inter, Helvetica, Arial, sans-serif\"");
  } else if (ending == ".pdf") {
    QPdfWriter picture(&buffer);
    picture.setResolution(pixels_per_inch);
    picture.setCreator("arguarena");
    picture.setPageSize(QPageSize(QSizeF(size) / pixels_per_inch, QPageSize::Inch, "picture",
                                  QPageSize::ExactMatch));
    picture.setPageMargins({});
    paint(picture);
  } else {
    constexpr double longest_side = 6000;
    const double scale = std::min(2.0, longest_side / std::max(size.width(), size.height()));
    QImage picture((size * scale).expandedTo({1, 1}), QImage::Format_RGB32);
    picture.setDevicePixelRatio(scale);
    picture.fill(Qt::white);
    paint(picture);
    // Light compression takes half the time, for files a little larger.
    picture.save(&buffer, "PNG", 70);
  }
  write_file(path, std::string_view(bytes.constData(), bytes.size()));
}

std::string checked_ending(const std::filesystem::path& path,
                           const std::vector<std::string>& endings) {
  std::string ending = format_ending(path);
  if (std::ranges::count(endings, ending) > 0) return ending;
  throw InputError(path.string(), 0, "the ending picks the format: use one of " + join(endings));
}

}  // namespace arguarena::gui

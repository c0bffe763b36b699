#pragma once

#include <QString>

class QColor;

namespace arguarena::gui {

/// Text that means itself to pdflatex. A letter that its fonts lack becomes [U+XXXX].
QString tex(const QString& text);

QString tex_colour(const QString& name, const QColor& colour);

/// A whole document, cropped to one tikzpicture. It needs no package beyond those in the preamble.
QString tex_document(const QString& preamble, const QString& options, const QString& picture);

}  // namespace arguarena::gui

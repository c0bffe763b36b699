#pragma once

#include <QString>
#include <filesystem>
#include <string>
#include <string_view>

namespace arguarena::gui {

inline QString qt(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline std::filesystem::path path_of(const QString& name) {
  return name.toStdU16String();
}

inline QString name_of_path(const std::filesystem::path& path) {
  return QString::fromStdU16String(path.u16string());
}

/// Text for a rich label, where it must not be read as markup.
inline QString html(const QString& text) {
  return text.toHtmlEscaped().replace('\n', "<br>");
}

/// Qt guesses whether a tooltip is markup, so users' text goes in as markup that means itself.
inline QString tooltip(const QString& text) {
  return text.isEmpty() ? text : "<qt>" + html(text) + "</qt>";
}

/// Text for a menu or button, where an ampersand would mark a shortcut.
inline QString without_mnemonics(QString text) {
  return text.replace('&', "&&");
}

/// A library's lower-case phrase as a sentence.
inline QString sentence(QString text) {
  if (text.isEmpty()) return text;
  text[0] = text[0].toUpper();
  return QString(".?!").contains(text.back()) ? text : text + '.';
}

}  // namespace arguarena::gui

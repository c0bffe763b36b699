#include "app/gui/support/theme.hpp"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>

namespace arguarena::gui {
namespace {

const Theme* active = &Theme::light();

QPalette palette_of(const Theme& theme) {
  QPalette palette(theme.window);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(role, theme.ink);
    palette.setColor(QPalette::Disabled, role, theme.tint(theme.ink, 0.4));
  }
  palette.setColor(QPalette::Base, theme.paper);
  palette.setColor(QPalette::AlternateBase, theme.tint(theme.ink, 0.03));
  palette.setColor(QPalette::PlaceholderText, theme.muted);
  palette.setColor(QPalette::Highlight, theme.tint(theme.accent, 0.25));
  palette.setColor(QPalette::HighlightedText, theme.ink);
  palette.setColor(QPalette::Link, theme.accent);
  return palette;
}

QString style_sheet(const Theme& theme, double points) {
  QFile file(":/style.qss");
  file.open(QIODevice::ReadOnly);
  QString sheet = QString::fromUtf8(file.readAll());
  const std::pair<const char*, QColor> colours[] = {{"@window", theme.window},
                                                    {"@paper", theme.paper},
                                                    {"@ink", theme.ink},
                                                    {"@muted", theme.muted},
                                                    {"@line", theme.line},
                                                    {"@accent", theme.accent},
                                                    {"@bad", theme.bad},
                                                    {"@faint", theme.tint(theme.ink, 0.35)},
                                                    {"@hover", theme.tint(theme.ink, 0.08)},
                                                    {"@chosen", theme.tint(theme.accent, 0.16)},
                                                    {"@alarm", theme.tint(theme.bad)}};
  for (const auto& [name, colour] : colours) sheet.replace(name, colour.name());
  const std::pair<const char*, double> sizes[] = {
      {"@small", 0.88}, {"@normal", 1}, {"@large", 1.25}, {"@huge", 2.5}};
  for (const auto& [name, scale] : sizes) sheet.replace(name, QString("%1pt").arg(points * scale));
  return sheet;
}

QFont typeface() {
  QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
  static const bool has_inter = QFontDatabase::hasFamily("Inter");
  if (has_inter) font.setFamily("Inter");
  return font;
}

}  // namespace

const Theme& Theme::light() {
  static const Theme theme{false,    0xf4f5f8, 0xffffff, 0x1c2330, 0x5c6678, 0xd8dce4,
                           0x2a66d0, 0x178a4c, 0xcc2f3b, 0x0b7f78, 0x8a3fc4};
  return theme;
}

const Theme& Theme::dark() {
  static const Theme theme{true,     0x20242d, 0x16191f, 0xe6e9ef, 0x9ba5b6, 0x394050,
                           0x6ba1ff, 0x4cc886, 0xff7580, 0x3cc7bc, 0xc58cf5};
  return theme;
}

const Theme& Theme::current() {
  return *active;
}

QColor Theme::tint(const QColor& colour, double share) const {
  const auto blend = [share](int under, int over) {
    return qRound(under + share * (over - under));
  };
  return {blend(paper.red(), colour.red()), blend(paper.green(), colour.green()),
          blend(paper.blue(), colour.blue())};
}

void apply_theme(Appearance appearance, double text_scale) {
  // Read once, before our own palette hides the desktop's.
  static const bool system_is_dark = QApplication::palette().window().color().lightness() < 128;
  static const double system_points = std::max(10.0, QApplication::font().pointSizeF());
  const bool dark =
      appearance == Appearance::system ? system_is_dark : appearance == Appearance::dark;
  active = dark ? &Theme::dark() : &Theme::light();
  if (qApp->styleSheet().isEmpty()) QApplication::setStyle("Fusion");
  QFont font = typeface();
  font.setPointSizeF(system_points * text_scale);
  QApplication::setFont(font);
  QApplication::setPalette(palette_of(*active));
  qApp->setStyleSheet(style_sheet(*active, font.pointSizeF()));
}

QFont picture_font(int pixels, bool bold) {
  QFont font = typeface();
  font.setPixelSize(pixels);
  font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
  // Unhinted text has the same width at every zoom and on every device.
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

}  // namespace arguarena::gui

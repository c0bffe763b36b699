#include "app/gui/export/tex.hpp"

#include <QColor>
#include <QHash>

namespace arguarena::gui {
namespace {

QHash<char32_t, QString> make_spellings() {
  QHash<char32_t, QString> spellings{{'\\', "\\textbackslash{}"},
                                     {'~', "\\~{}"},
                                     {'^', "\\^{}"},
                                     {'<', "\\textless{}"},
                                     {'>', "\\textgreater{}"},
                                     {'|', "\\textbar{}"},
                                     {'"', "\\texttt{\\char34}"},
                                     {'`', "\\`{}"},
                                     {'$', "\\char36{}"},
                                     {'-', "-{}"},
                                     {'[', "{[}"},
                                     {']', "{]}"},
                                     {'*', "{*}"},
                                     {U'–', "--{}"},
                                     {U'—', "---{}"},
                                     {U'‘', "`{}"},
                                     {U'’', "'{}"},
                                     {U'“', "``"},
                                     {U'”', "''"},
                                     {U'ο', "$o$"}};
  for (const char letter : std::string_view("{}%&#_")) {
    spellings.insert(letter, QString("\\") + letter);
  }
  const auto add = [&](std::u32string_view letters, const QString& names, const QString& form) {
    for (qsizetype index = 0; index < std::ssize(letters); ++index) {
      spellings.insert(letters[index], form.arg(names.section(' ', index, index)));
    }
  };
  add(U"ßæÆøØœŒłŁı…", "ss ae AE o O oe OE l L i dots", "\\%1{}");
  add(U"αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ¬∧∨→←↔≤≥≠±×·∈∅",
      "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma "
      "tau upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega neg "
      "wedge vee rightarrow leftarrow leftrightarrow leq geq neq pm times cdot in emptyset",
      "$\\%1$");
  return spellings;
}

QString spell(char32_t letter) {
  static const QHash<char32_t, QString> spellings = make_spellings();
  if (spellings.contains(letter)) return spellings[letter];
  if (QChar::isSpace(letter)) return " ";
  if (letter > ' ' && letter < 127) return QChar(letter);
  const QString parts = QChar::decomposition(letter);
  if (parts.size() == 2 && parts[0].isLetter() && parts[0].unicode() < 127) {
    const QString marks =
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327";
    const qsizetype accent = marks.indexOf(parts[1]);
    if (accent >= 0) return QString("\\") + "`'^~=u.\"rHvc"[accent] + '{' + parts[0] + '}';
  }
  return "{[U+" + QString::number(letter, 16).toUpper().rightJustified(4, '0') + "]}";
}

}  // namespace

QString tex(const QString& text) {
  QString spelt;
  for (const char32_t letter : text.normalized(QString::NormalizationForm_C).toUcs4()) {
    spelt += spell(letter);
  }
  return spelt;
}

QString tex_colour(const QString& name, const QColor& colour) {
  return "\\definecolor{" + name + "}{HTML}{" + colour.name().mid(1).toUpper() + "}\n";
}

QString tex_document(const QString& preamble, const QString& options, const QString& picture) {
  return "% To use this in a paper, copy the preamble and the tikzpicture.\n"
         "\\documentclass{article}\n" +
         preamble + "\\begin{document}\n\\setbox0=\\hbox{%\n\\begin{tikzpicture}[" + options +
         "]\n" + picture +
         "\\end{tikzpicture}}\n"
         "\\pdfpagewidth=\\dimexpr\\wd0+12pt\\relax \\hoffset=\\dimexpr6pt-1in\\relax\n"
         "\\pdfpageheight=\\dimexpr\\ht0+\\dp0+12pt\\relax \\voffset=\\hoffset\n"
         "\\shipout\\box0\n\\end{document}\n";
}

}  // namespace arguarena::gui

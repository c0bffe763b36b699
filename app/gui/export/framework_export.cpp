#include "app/gui/export/framework_export.hpp"

#include <QPainter>
#include <ostream>

#include "app/gui/export/picture_file.hpp"
#include "app/gui/export/tex.hpp"
#include "app/gui/support/strings.hpp"
#include "core/support/output.hpp"

namespace arguarena::gui {
namespace {

/// In the order of Tone. TikZ has keys called "in" and "out" already.
const QStringList tone_names{"plain",  "accepted", "rejected", "undecided", "proponent", "opponent",
                             "marked", "remote",   "unlikely", "even",      "likely",    "sure"};

QString tone_name(Tone tone) {
  return tone_names[static_cast<int>(tone)];
}

std::string dot_string(QString text) {
  // Graphviz reads escapes and character entities in labels.
  text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;").replace('\n', "\\n");
  return '"' + text.toStdString() + '"';
}

void write_dot(const Framework& framework, const Styling& styling, std::ostream& out) {
  out << "digraph framework {\n  rankdir=BT;\n  node [fontname=Helvetica];\n";
  const auto name = [&](Argument argument) { return dot_string(qt(framework.name(argument))); };
  for (const Argument argument : framework.graph().arguments()) {
    const QString claim = qt(framework.details(argument).text);
    QStringList lines{qt(framework.name(argument))};
    if (!claim.isEmpty()) lines << wrap(claim, picture_font(Node::claim_pixels), 190, 100);
    const Tone tone = styling.look_of(argument).tone;
    const Swatch swatch = swatch_of(tone, Theme::light());
    out << "  " << name(argument) << " [label=" << dot_string(lines.join('\n'))
        << (claim.isEmpty() ? "" : ", shape=box") << ", style=\"filled,rounded"
        << (tone == Tone::undecided ? ",dashed" : "") << (tone == Tone::in ? ",bold" : "")
        << "\", fillcolor=" << dot_string(swatch.fill.name())
        << ", fontcolor=" << dot_string(swatch.text.name())
        << ", class=" << dot_string(tone_name(tone)) << "];\n";
  }
  for (const Attack attack : framework.graph().attack_list()) {
    out << "  " << name(attack.from) << " -> " << name(attack.to);
    const double weight = framework.details(attack).weight;
    if (weight != 1) out << " [label=" << dot_string(QString::number(weight)) << ']';
    out << ";\n";
  }
  out << "}\n";
}

QString tikz_preamble() {
  QString colours;
  QString styles;
  for (int index = 0; index < tone_names.size(); ++index) {
    const auto tone = static_cast<Tone>(index);
    const Swatch swatch = swatch_of(tone, Theme::light());
    const QString name = tone_name(tone);
    colours += tex_colour(name + "fill", swatch.fill) + tex_colour(name + "line", swatch.outline);
    styles += QString("  %1/.style={argument, fill=%1fill, draw=%1line%2%3},\n")
                  .arg(name, tone == Tone::in ? ", text=white, very thick" : "",
                       tone == Tone::undecided ? ", dashed" : "");
  }
  return "\\usepackage{tikz}\n\\usetikzlibrary{arrows.meta, shapes.misc}\n" + colours +
         "\\tikzset{\n  argument/.style={thick, align=center, inner sep=3pt},\n" + styles +
         "  attack/.style={-{Stealth[length=8pt]}, thick, black!65}}\n";
}

QString tikz(const Scene& scene, const Styling& styling) {
  constexpr double points_per_pixel = 0.75;
  // TeX knows no length beyond 16,383 points.
  const QRectF bounds = scene.bounds();
  const double scale = std::min(1.0, 8000 / std::max(bounds.width(), bounds.height()));
  const auto at = [&](QPointF point) {
    const QPointF place = (point - bounds.topLeft()) * scale * points_per_pixel;
    return QString("(%1,%2)").arg(place.x(), 0, 'f', 1).arg(-place.y(), 0, 'f', 1);
  };
  QString picture;
  for (std::size_t index = 0; index < scene.nodes.size(); ++index) {
    const Node& node = scene.nodes[index];
    QString words = "\\textbf{" + tex(node.name) + '}';
    for (const QString& line : node.claim) words += "\\\\ {}" + tex(line);
    const QSizeF size = node.box.size() * points_per_pixel;
    QString shape = "rounded corners=8pt";
    if (node.claim.empty()) shape = size.width() > size.height() ? "rounded rectangle" : "circle";
    picture += QString("  \\node[%1, %2, minimum width=%3pt, minimum height=%4pt] (n%5) at %6 {")
                   .arg(tone_name(styling.look_of(node.argument).tone), shape)
                   .arg(qRound(size.width()))
                   .arg(qRound(size.height()))
                   .arg(index)
                   .arg(at(node.box.center())) +
               words + "};\n";
  }
  for (const Edge& edge : scene.edges) {
    const QString curve =
        QString("%1 .. controls %2 and %3 .. %4")
            .arg(at(edge.start), at(edge.first_control), at(edge.second_control), at(edge.tip));
    picture += "  \\draw[attack] " +
               (edge.is_straight ? QString("(n%1) -- (n%2)").arg(edge.from).arg(edge.to) : curve);
    if (!edge.label.isEmpty()) picture += " node[midway, fill=white] {" + tex(edge.label) + '}';
    picture += ";\n";
  }
  return tex_document(
      tikz_preamble(),
      QString("x=1pt, y=1pt, font=\\sffamily, nodes={scale=%1}").arg(scale, 0, 'f', 4), picture);
}

void save_drawing(const Scene& scene, const Styling& styling, const std::filesystem::path& path) {
  const QRectF bounds = scene.bounds();
  const QSizeF legend = legend_size(styling.legend);
  // PDF readers refuse larger pages.
  const double scale = std::min(1.0, 12'000 / std::max(bounds.width(), bounds.height()));
  const QSizeF drawing = bounds.size() * scale;
  const QSizeF page(std::max(drawing.width(), legend.width()), drawing.height() + legend.height());
  save_picture(path, page.toSize(), [&](QPaintDevice& device) {
    QPainter painter(&device);
    paint_legend(painter, styling.legend, Theme::light(),
                 {(page.width() - legend.width()) / 2, drawing.height() - 4});
    painter.translate((page.width() - drawing.width()) / 2, 0);
    painter.scale(scale, scale);
    painter.translate(-bounds.topLeft());
    paint_scene(painter, scene, styling, Theme::light(), bounds);
  });
}

}  // namespace

void export_framework(const Framework& framework, const Scene& scene, const Styling& styling,
                      const std::filesystem::path& path) {
  const std::string ending = checked_ending(path, framework_picture_endings);
  if (ending == ".dot") {
    write_file(path, [&](std::ostream& out) { write_dot(framework, styling, out); });
  } else if (ending == ".tex") {
    write_file(path, tikz(scene, styling).toStdString());
  } else {
    save_drawing(scene, styling, path);
  }
}

}  // namespace arguarena::gui

#include "app/gui/plots/pgfplots.hpp"

#include "app/gui/export/tex.hpp"
#include "app/gui/support/strings.hpp"

namespace arguarena::gui {
namespace {

QString braced(const std::string& text) {
  return '{' + tex(qt(text)) + '}';
}

QString line_style(qsizetype position) {
  const QStringList dashes{"", "solid", "dashed", "dotted", "dashdotted"};
  return QString("series%1, thick, %2").arg(position).arg(dashes[series_dashes(position)]);
}

QString plots_of(const Series& series, qsizetype position) {
  QString line;
  QString lower;
  QString upper;
  for (std::size_t point = 0; point < series.x.size(); ++point) {
    const auto at = [&](double y) {
      return QString("(%1,%2) ").arg(series.x[point], 0, 'g', 12).arg(y);
    };
    line += at(series.y[point]);
    if (series.low.empty()) continue;
    lower += at(series.low[point]);
    upper.prepend(at(series.high[point]));
  }
  QString plots;
  if (!lower.isEmpty()) {
    plots += QString("  \\addplot[draw=none, fill=series%1, fill opacity=0.16] coordinates {%2};\n")
                 .arg(position)
                 .arg(lower + upper);
  }
  if (line.isEmpty()) return plots;
  return plots + QString("  \\addplot[%1%2] coordinates {%3};\n")
                     .arg(line_style(position), series.x.size() == 1 ? ", mark=*" : "", line);
}

QString panels_of(const Figure& figure, PlotOptions options) {
  const QStringList names = series_names(figure);
  QString picture;
  for (std::size_t index = 0; index < figure.panels.size(); ++index) {
    const Panel& panel = figure.panels[index];
    const auto [least, most] = y_range(figure, panel);
    picture += QString("\\begin{axis}[panel, at={(%1cm,-%2cm)}, ymin=%3, ymax=%4,%5\n")
                   .arg(index % figure.columns * 7)
                   .arg(index / figure.columns * 6)
                   .arg(least)
                   .arg(most)
                   .arg(options.log_x ? " xmode=log," : "") +
               "    title=" + braced(panel.title) + ", xlabel=" + braced(panel.x_label) +
               ", ylabel=" + braced(panel.y_label) + "]\n";
    for (const Series& series : panel.series) {
      picture += plots_of(series, names.indexOf(qt(series.name)));
    }
    picture += "\\end{axis}\n";
  }
  if (names.empty()) return picture;
  picture += "\\matrix[below=2mm, column sep=1mm] at (current bounding box.south) {\n";
  const auto per_row = static_cast<qsizetype>(figure.columns) + 1;
  for (qsizetype position = 0; position < names.size(); ++position) {
    const bool ends_row = (position + 1) % per_row == 0 || position + 1 == names.size();
    picture += "  \\draw[" + line_style(position) + "] (0,0) -- (0.6,0) node[right, black] {" +
               tex(names[position]) + (ends_row ? "}; \\\\\n" : "}; &\n");
  }
  return picture + "};\n";
}

QString cells_of(const HeatMap& map) {
  QString picture = "\\begin{scope}[x=1.5cm, y=-0.9cm]\n";
  for (std::size_t row = 0; row < map.rows.size(); ++row) {
    picture += QString("  \\node[left] at (-0.5,%1) ").arg(row) + braced(map.rows[row]) + ";\n";
    for (std::size_t column = 0; column < map.columns.size(); ++column) {
      const auto value = map.values[row][column];
      if (!value) continue;
      const QColor fill = heat_colour(*value, Theme::light());
      picture +=
          QString("  \\node[cell, fill={rgb,255:red,%1;green,%2;blue,%3}] at (%4,%5) {%6};\n")
              .arg(fill.red())
              .arg(fill.green())
              .arg(fill.blue())
              .arg(column)
              .arg(row)
              .arg(*value, 0, 'f', 0);
    }
  }
  for (std::size_t column = 0; column < map.columns.size(); ++column) {
    picture += QString("  \\node[right, rotate=35] at (%1,-0.7) ").arg(column) +
               braced(map.columns[column]) + ";\n";
  }
  return picture + "\\end{scope}\n\\node[below] at (current bounding box.south) " +
         braced(map.value_label + " (rows: " + map.row_label + "; columns: " + map.column_label +
                ")") +
         ";\n";
}

}  // namespace

QString pgfplots(const Figure& figure, PlotOptions options) {
  QString preamble =
      "\\usepackage{pgfplots}\n"
      "\\pgfplotsset{compat=1.16, panel/.style={scale only axis, width=5.2cm, height=3.9cm,\n"
      "  grid=major, grid style={black!10}, enlarge x limits=false}}\n"
      "\\tikzset{cell/.style={draw=black!15, minimum width=1.5cm, minimum height=0.9cm}}\n";
  const qsizetype count = series_names(figure).size();
  for (qsizetype position = 0; position < count; ++position) {
    preamble +=
        tex_colour(QString("series%1").arg(position), series_colour(position, Theme::light()));
  }
  QString picture = figure.heat_map ? cells_of(*figure.heat_map) : panels_of(figure, options);
  picture += "\\node[above=2mm, font=\\bfseries] at (current bounding box.north) " +
             braced(figure.title) + ";\n";
  picture += "\\node[below, text width=12cm, align=center] at (current bounding box.south) " +
             braced(figure.caption) + ";\n";
  return tex_document(preamble, "font=\\small", picture);
}

}  // namespace arguarena::gui

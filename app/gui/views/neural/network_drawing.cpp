#include "app/gui/views/neural/network_drawing.hpp"

#include <QPainter>
#include <algorithm>

#include "app/gui/drawing/painting.hpp"
#include "app/gui/export/picture_file.hpp"
#include "app/gui/support/strings.hpp"
#include "core/framework/browsing.hpp"

namespace arguarena::gui {
namespace {

using neural::Layer;
using neural::Signal;

constexpr std::size_t most_rows = 40;
constexpr double radius = 16;
constexpr double name_width = 84;
constexpr double layer_gap = 112;
constexpr double row_gap = 64;
constexpr double top = 104;

QPointF centre_of(std::size_t row, int layer) {
  return {name_width + 30 + layer_gap * layer, top + row_gap * static_cast<double>(row)};
}

QString number(Signal value) {
  return QString::number(value).replace('-', "−");
}

void write(QPainter& painter, QPointF centre, const QString& text) {
  painter.drawText(QRectF(centre - QPointF(300, 20), QSizeF(600, 40)), Qt::AlignCenter, text);
}

/// Weights differ in their dashes too, for those who see no colour.
QPen pen_for(Signal weight, const Theme& theme, bool live) {
  const bool is_support = weight == neural::support;
  const QColor colour = is_support ? theme.good : theme.bad;
  QPen pen(live ? colour : theme.tint(colour, 0.3), live ? 2.2 : 1.1);
  if (weight == -1) pen.setDashPattern({1, 2});
  if (weight == -neural::inhibition) pen.setDashPattern({5, 2});
  if (!is_support && pen.style() == Qt::SolidLine) {
    pen.setColor(theme.tint(theme.ink, live ? 0.9 : 0.3));
  }
  return pen;
}

}  // namespace

NetworkDrawing::NetworkDrawing(const Framework& framework, const neural::Run& run,
                               std::size_t round, std::optional<Argument> focus)
    : caption_(round == 0 ? "The input"
                          : QString("Round %1 of %2").arg(round).arg(run.rounds.size())),
      has_run_(round > 0) {
  const Graph& graph = framework.graph();
  std::vector<neural::Column> columns = run.columns_after(round);
  for (const Argument member : run.set) columns[member].outputs[neural::input] = neural::support;
  Extension shown;
  if (graph.size() <= most_rows) {
    for (const Argument argument : graph.arguments()) shown.push_back(argument);
  } else {
    const Argument centre = focus.value_or(run.set.empty() ? 0 : run.set.front());
    shown = neighbourhood(graph, centre, most_rows);
    std::ranges::sort(shown);
    caption_ += QString(": %1 of %2 arguments").arg(shown.size()).arg(graph.size());
  }
  for (const Argument argument : shown) {
    for (const Layer layer : {neural::input, neural::first_hidden, neural::second_hidden}) {
      neural::Network::for_each_connection(graph, layer, argument, [&](Argument to, Signal weight) {
        const auto found = std::ranges::lower_bound(shown, to);
        if (found == shown.end() || *found != to) return;
        wires_.push_back(
            {layer, rows_.size(), static_cast<std::size_t>(found - shown.begin()), weight});
      });
    }
    rows_.push_back({qt(framework.name(argument)), columns[argument]});
  }
}

QSize NetworkDrawing::size() const {
  return (QSizeF(centre_of(0, 3).x() + 44, centre_of(rows_.size(), 0).y() + 30)).toSize();
}

void NetworkDrawing::paint(QPainter& painter, const Theme& theme) const {
  if (rows_.empty()) return;
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(theme.ink);
  painter.setFont(picture_font(15, true));
  write(painter, {size().width() / 2.0, 22}, caption_);
  painter.setPen(theme.muted);
  painter.setFont(picture_font(13));
  for (const Layer layer : neural::all_layers) {
    write(painter, {centre_of(0, layer).x(), 52}, qt(name_of(layer)));
  }
  paint_wires(painter, theme, false);
  paint_wires(painter, theme, true);
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    for (const Layer layer : neural::all_layers) paint_neuron(painter, theme, row, layer);
    painter.setPen(theme.ink);
    painter.setFont(picture_font(14, true));
    painter.drawText(
        QRectF(4, centre_of(row, 0).y() - radius, name_width, 2 * radius),
        Qt::AlignRight | Qt::AlignVCenter,
        QFontMetricsF(painter.font()).elidedText(rows_[row].name, Qt::ElideRight, name_width));
  }
  paint_key(painter, theme);
}

void NetworkDrawing::paint_wires(QPainter& painter, const Theme& theme, bool live) const {
  const QPointF side(radius, 0);
  for (const auto& [layer, from, to, weight] : wires_) {
    if (live != (has_run_ && rows_[from].column.outputs[layer] != 0)) continue;
    const QLineF line(centre_of(from, layer) + side, centre_of(to, layer + 1) - side);
    painter.setPen(pen_for(weight, theme, live));
    painter.drawLine(line);
    if (from != to || weight == neural::support) continue;
    // A self-attack's weight is added to the argument's own, which the key cannot show.
    painter.setFont(picture_font(11));
    painter.setPen(theme.muted);
    write(painter, line.center() - QPointF(0, 9), "× " + number(weight));
  }
}

void NetworkDrawing::paint_neuron(QPainter& painter, const Theme& theme, std::size_t row,
                                  Layer layer) const {
  const neural::Column& column = rows_[row].column;
  Tone tone = Tone::plain;
  if (column.outputs[layer] != 0)
    tone = column.outputs[layer] > 0 ? Tone::proponent : Tone::opponent;
  const Swatch swatch = swatch_of(tone, theme);
  const QPointF centre = centre_of(row, layer);
  painter.setPen(QPen(swatch.outline, 1.6));
  painter.setBrush(swatch.fill);
  painter.drawEllipse(centre, radius, radius);
  if (!has_run_ && layer != neural::input) return;
  painter.setPen(swatch.text);
  painter.setFont(picture_font(14, true));
  write(painter, centre, number(column.outputs[layer]));
  if (layer == neural::input) return;
  painter.setPen(theme.muted);
  painter.setFont(picture_font(11));
  write(painter, centre - QPointF(0, radius + 9), number(column.sums[layer]));
}

void NetworkDrawing::paint_key(QPainter& painter, const Theme& theme) const {
  const double middle = size().width() / 2.0;
  QPointF at(middle - 185, centre_of(rows_.size(), 0).y() - 16);
  painter.setFont(picture_font(12));
  for (const Signal weight : {neural::support, -neural::inhibition, Signal{-1}}) {
    painter.setPen(pen_for(weight, theme, true));
    painter.drawLine(at, at + QPointF(40, 0));
    painter.setPen(theme.muted);
    painter.drawText(at + QPointF(48, 4), "weight " + number(weight));
    at.rx() += 130;
  }
  write(painter, {middle, at.y() + 24}, "A neuron shows its output, with its sum above it.");
}

void NetworkDrawing::save(const std::filesystem::path& picture) const {
  checked_ending(picture, {".png", ".svg", ".pdf"});
  save_picture(picture, size(), [this](QPaintDevice& device) {
    QPainter painter(&device);
    paint(painter, Theme::light());
  });
}

void draw_network(const QString& request, const Framework& framework,
                  const std::filesystem::path& picture) {
  const QStringList numbers = request.trimmed().split(' ');
  Extension set;
  for (const QString& member : numbers.mid(1)) set.push_back(member.toUInt());
  NetworkDrawing(framework, {framework.graph(), set}, numbers.front().toULongLong()).save(picture);
}

}  // namespace arguarena::gui

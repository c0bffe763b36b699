#pragma once

#include <QSize>
#include <filesystem>

#include "app/gui/support/theme.hpp"
#include "core/framework/framework.hpp"
#include "core/neural/run.hpp"

class QPainter;

namespace arguarena::gui {

/// The network after a round: a row of four neurons for each argument, with their sums and outputs.
class NetworkDrawing {
 public:
  NetworkDrawing() = default;
  /// Round 0 shows only the input. Of a large network, it keeps the rows nearest to the focus.
  NetworkDrawing(const Framework& framework, const neural::Run& run, std::size_t round,
                 std::optional<Argument> focus = {});

  QSize size() const;
  void paint(QPainter& painter, const Theme& theme) const;
  /// As PNG, SVG or PDF.
  void save(const std::filesystem::path& picture) const;
  /// What it shows, for a screen reader.
  const QString& caption() const { return caption_; }

 private:
  struct Row {
    QString name;
    neural::Column column;
  };
  struct Wire {
    neural::Layer layer;
    std::size_t from;
    std::size_t to;
    neural::Signal weight;
  };

  void paint_wires(QPainter& painter, const Theme& theme, bool live) const;
  void paint_neuron(QPainter& painter, const Theme& theme, std::size_t row,
                    neural::Layer layer) const;
  void paint_key(QPainter& painter, const Theme& theme) const;

  QString caption_;
  bool has_run_ = false;
  std::vector<Row> rows_;
  std::vector<Wire> wires_;
};

/// For the command line. The request holds a round's number and the positions of a set's members.
void draw_network(const QString& request, const Framework& framework,
                  const std::filesystem::path& picture);

}  // namespace arguarena::gui

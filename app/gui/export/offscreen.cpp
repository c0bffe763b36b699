#include "app/gui/export/offscreen.hpp"

#include <QFile>
#include <cstdio>

#include <fmt/core.h>

#include "app/gui/drawing/layout.hpp"
#include "app/gui/export/framework_export.hpp"
#include "app/gui/export/picture_file.hpp"
#include "app/gui/plots/plot.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/views/neural/network_drawing.hpp"
#include "core/formats/json.hpp"
#include "core/support/error.hpp"

namespace arguarena::gui {
namespace {

Input rest_of(QFile& input) {
  return Input::from_text(input.readAll().toStdString(), "standard input");
}

Scene placed_scene(const Framework& framework, const QString& layout, const QString& around) {
  if (around.isEmpty() && !is_drawable(framework)) {
    throw InputError(fmt::format(
        "a picture holds at most {} arguments and {} attacks; use --around ARG, or write .dot",
        max_drawn_arguments, max_drawn_attacks));
  }
  Scene scene = around.isEmpty() ? Scene(framework)
                                 : Scene::around(framework, framework.at(around.toStdString()));
  std::vector<QPointF> centres = stored_centres(framework, scene);
  if (layout != "keep" || !around.isEmpty() || centres.empty()) {
    LayoutStyle style = LayoutStyle::automatic;
    if (layout == "layers") style = LayoutStyle::layers;
    if (layout == "springs") style = LayoutStyle::springs;
    Placement placement = lay_out(scene, style, {});
    fmt::print(stderr, "{}", placement.note.toStdString());
    centres = std::move(placement.centres);
  }
  scene.place(centres);
  return scene;
}

void draw_framework(QFile& input, const QStringList& request) {
  const std::filesystem::path picture = path_of(request.value(1));
  const bool needs_places = checked_ending(picture, framework_picture_endings) != ".dot";
  if (!needs_places && !request.value(3).isEmpty()) {
    throw InputError("a DOT file holds the whole framework; leave out --around");
  }
  Labelling labelling;
  for (const char letter : input.readLine().trimmed()) {
    const Label decided = letter == 'i' ? Label::in : Label::out;
    labelling.push_back(letter == 'u' ? Label::undecided : decided);
  }
  const Framework framework = read_json(rest_of(input));
  export_framework(
      framework,
      needs_places ? placed_scene(framework, request.value(2), request.value(3)) : Scene(),
      labelling.empty() ? Styling() : styling_of(labelling), picture);
}

}  // namespace

int draw_offscreen(const QStringList& request) {
  try {
    QFile input;
    input.open(stdin, QIODevice::ReadOnly);
    if (request.value(0) == "--draw-figure") {
      export_figure(read_figure(rest_of(input)), {}, path_of(request.value(1)));
    } else if (request.value(0) == "--draw-network") {
      const QByteArray line = input.readLine();
      draw_network(line, read_json(rest_of(input)), path_of(request.value(1)));
    } else {
      draw_framework(input, request);
    }
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return dynamic_cast<const InputError*>(&error) != nullptr ? 2 : 1;
  }
}

}  // namespace arguarena::gui

#include "core/formats/framework_file.hpp"

#include <algorithm>
#include <array>

#include "core/formats/apx.hpp"
#include "core/formats/iccma.hpp"
#include "core/formats/json.hpp"
#include "core/formats/scanner.hpp"
#include "core/formats/tgf.hpp"
#include "core/support/error.hpp"
#include "core/support/output.hpp"

namespace arguarena {
namespace {

struct Codec {
  std::string_view ending;
  Framework (*read)(const Input&);
  void (*write)(const Framework&, std::ostream&);
};

/// In the order of Format.
constexpr std::array<Codec, 4> codecs{{{".af", read_iccma, write_iccma},
                                       {".apx", read_apx, write_apx},
                                       {".tgf", read_tgf, write_tgf},
                                       {".json", read_json, write_json}}};

const Codec& codec(Format format) {
  return codecs[static_cast<std::size_t>(format)];
}

bool has_tgf_separator(const Input& input) {
  for (Scanner scanner(input); !scanner.done(); scanner.skip_spaces()) {
    if (trim(scanner.take_line()) == "#") return true;
  }
  return false;
}

Format detect_format(const Input& input) {
  const auto named = format_named_by(input.name());
  // Any first word can be a TGF name, so a file that says it is TGF and could be is believed.
  if (named == Format::tgf && has_tgf_separator(input)) return Format::tgf;
  Scanner scanner(input);
  scanner.skip_gaps();
  const Scanner start = scanner;
  if (scanner.peek() == '{') return Format::json;
  const std::string word =
      lower_case(scanner.take_while([](char letter) { return letter >= 'A'; }));
  scanner.skip_blanks();
  if ((word == "arg" || word == "att") && scanner.peek() == '(') return Format::apx;
  if (has_af_header(input)) return Format::iccma;
  if (named) return *named;
  if (has_tgf_separator(input)) return Format::tgf;
  start.fail_expecting("a framework in ICCMA ('p af N'), apx ('arg(a).'), TGF or JSON format");
}

}  // namespace

std::optional<Format> format_named_by(const std::filesystem::path& path) {
  const auto found = std::ranges::find(codecs, format_ending(path), &Codec::ending);
  if (found == codecs.end()) return std::nullopt;
  return static_cast<Format>(found - codecs.begin());
}

Format output_format(const std::filesystem::path& path) {
  if (const auto format = format_named_by(path)) return *format;
  throw InputError(path.string(), 0,
                   "the ending picks the format: use .af, .apx, .tgf or .json, and add .gz or .xz "
                   "to compress");
}

Framework read_framework(const Input& input) {
  return codec(detect_format(input)).read(input);
}

Framework load_framework(const std::filesystem::path& path) {
  return read_framework(Input::open(path));
}

void save_framework(const Framework& framework, const std::filesystem::path& path) {
  const Codec& chosen = codec(output_format(path));
  write_file(path, [&](std::ostream& stream) { chosen.write(framework, stream); });
}

std::vector<std::string> lost_in(Format format, const Framework& framework) {
  if (format == Format::json) return {};
  bool weights = false;
  bool probabilities = false;
  bool texts = false;
  bool line_breaks = false;
  bool margins = false;
  bool positions = false;
  const auto note_numbers = [&](const auto& details) {
    weights |= details.weight != 1;
    probabilities |= details.probability != 1;
  };
  for (const Argument argument : framework.graph().arguments()) {
    const ArgumentDetails& details = framework.details(argument);
    note_numbers(details);
    texts |= !details.text.empty();
    line_breaks |= details.text.find_first_of("\n\r") != std::string::npos;
    margins |= trim(details.text) != details.text;
    positions |= details.position.has_value();
    for (const Argument target : framework.graph().targets(argument)) {
      note_numbers(framework.details(Attack{argument, target}));
    }
  }
  std::vector<std::string> lost;
  if (format == Format::iccma && !has_iccma_names(framework)) lost.emplace_back("names");
  if (texts && format != Format::tgf) lost.emplace_back("texts");
  if (line_breaks && format == Format::tgf) lost.emplace_back("line breaks in texts");
  if (margins && format == Format::tgf) lost.emplace_back("spaces around texts");
  if (weights) lost.emplace_back("weights");
  if (probabilities && format != Format::apx) lost.emplace_back("probabilities");
  if (positions) lost.emplace_back("positions");
  return lost;
}

}  // namespace arguarena

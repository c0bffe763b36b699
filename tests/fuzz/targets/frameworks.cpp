// Frameworks in the four formats, and sets of their arguments. An input is "FRAMEWORK\fSET".
#include <array>
#include <sstream>

#include "core/formats/apx.hpp"
#include "core/formats/argument_set.hpp"
#include "core/formats/framework_file.hpp"
#include "core/formats/iccma.hpp"
#include "core/formats/json.hpp"
#include "core/formats/scanner.hpp"
#include "core/formats/tgf.hpp"
#include "tests/fuzz/target.hpp"

namespace arguarena::fuzz {
namespace {

struct Writer {
  Format format;
  const char* file;
  void (*write)(const Framework&, std::ostream&);

  std::string operator()(const Framework& framework) const {
    std::ostringstream text;
    write(framework, text);
    return text.str();
  }
};

constexpr Writer json{Format::json, "f.json", write_json};
constexpr std::array writers{json, Writer{Format::iccma, "f.af", write_iccma},
                             Writer{Format::apx, "f.apx", write_apx},
                             Writer{Format::tgf, "f.tgf", write_tgf}};

void check_reads_back(const Framework& framework, const Writer& writer) {
  const std::string promise = std::string(writer.file) + " reads back, but for what lost_in names";
  must_accept(promise, [&] {
    const Framework back = read_framework(Input::from_text(writer(framework), writer.file));
    const bool whole = lost_in(writer.format, framework).empty();
    // ICCMA's numbers come back in their own order.
    const bool reordered = writer.format == Format::iccma && has_iccma_names(framework);
    require(reordered ? back.graph().attack_count() == framework.graph().attack_count()
            : whole   ? back == framework
                      : back.graph() == framework.graph(),
            promise);
  });
}

void check_set(const Framework& framework, const std::string& text) {
  const std::vector<Argument> set = parse_argument_set(framework, text);
  std::string written = "{";
  for (const Argument argument : set) written += written_name(framework.name(argument)) + ", ";
  written += '}';
  if (framework.find(written)) return;
  must_accept("a set reads back",
              [&] { require(parse_argument_set(framework, written) == set, "a set reads back"); });
}

void run(const std::string& bytes) {
  const std::vector<std::string> parts = parts_of(bytes, 2);
  if (declares_many(Input::from_text(parts[0], "f"))) return;
  Framework framework;
  read_as_saved_anywhere(parts[0], "f", [&](const Input& input) {
    framework = read_framework(input);
    return json(framework);
  });
  for (const Writer& writer : writers) check_reads_back(framework, writer);
  check_set(framework, parts[1]);
}

Seeds seeds() {
  Seeds made{"p af 3\n# a chain\n1 2\n2 3\n3 1\n3 3\n1 3\n2 1\n2 2\n\fw 1 3",
             "att(f(a,b),'c d'):-0.6. /* early */ arg(f(a,b)).\narg(\"c d\"):-1e-1.\f[f(a,b), c d]",
             "a The claim\n\"b c\"\n#\na \"b c\" label\f{a}",
             R"({"arguments": [1, {"name": "b", "weight": 2}], "attacks": [[1, "b"]]})"};
  for (const std::string& text : files_in("experiments/examples/frameworks", ".json")) {
    const Framework framework = read_framework(Input::from_text(text, "f"));
    for (const Writer& writer : writers) made.push_back(writer(framework));
  }
  return made;
}

const Target frameworks("frameworks", seeds, run);

}  // namespace
}  // namespace arguarena::fuzz

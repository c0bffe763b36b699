#include "experiments/config/choice.hpp"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <sstream>

#include <boost/endian/conversion.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return is_regular_file(path, ignored);
}

std::uint64_t hash_of_file(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string block(1 << 16, '\0');
  std::uint64_t hash = 0;
  while (file.read(block.data(), std::ssize(block)).gcount() > 0)
    hash = hash_of(std::string_view(block).substr(0, file.gcount()), hash);
  return hash;
}

/// The script is the first argument that names a file, as in "python3 agent.py". Later ones may be
/// the program's own output. The current folder comes first, as it does for the program.
std::string with_script_found(const std::string& command, const Choice::Resolver& find,
                              std::vector<InputHash>& inputs) {
  std::istringstream words(command);
  std::string word;
  words >> std::quoted(word);
  for (std::streamoff start = words.tellg(); words >> std::quoted(word); start = words.tellg()) {
    const fs::path path = is_file(word) ? fs::path(word) : find(word);
    if (!is_file(path)) continue;
    inputs.push_back({word, hash_of_file(path)});
    if (path == word) break;
    std::ostringstream found;
    found << command.substr(0, start) << ' ' << std::quoted(path.string());
    return words.eof() ? found.str() : found.str() + command.substr(words.tellg());
  }
  return command;
}

}  // namespace

std::string InputHash::hex() const {
  return fmt::format("{:016x}", hash);
}

Choice::Choice(const Spec& as_written, const Resolver& resolve)
    : written(as_written),
      spec(as_written),
      label(written.short_form()),
      source(json_string(written.full_form())) {
  const Resolver find = resolve ? resolve : [](const std::string& path) { return fs::path(path); };
  for (const Parameter& parameter : spec.entry().parameters) {
    const bool program = parameter.kind == Parameter::Kind::program;
    if (!program && parameter.kind != Parameter::Kind::file) continue;
    const std::string& text = written.text(parameter.name);
    const fs::path path = find(text);
    if (!program || is_file(path)) {
      spec.set(parameter.name, path.string());
      if (is_file(path)) inputs.push_back({text, hash_of_file(path)});
    } else {
      spec.set(parameter.name, with_script_found(text, find, inputs));
    }
  }
}

void Choice::show(const std::vector<std::string>& parameters) {
  std::vector<std::string> settings;
  for (const Parameter& parameter : written.entry().parameters) {
    const std::string& value = written.text(parameter.name);
    if (value != parameter.fallback) {
      Spec alone(written.entry());
      alone.set(parameter.name, value);
      settings.push_back(alone.short_form().substr(written.name().size() + 1));
    } else if (std::ranges::count(parameters, parameter.name) > 0) {
      settings.push_back(parameter.name + "=" + value);
    }
  }
  label = written.name() + (settings.empty() ? "" : ":" + join(settings, ","));
}

Json sources_of(const std::vector<Choice>& choices) {
  Json list = Json::array();
  for (const Choice& choice : choices) {
    if (!choice.source.empty()) list.push_back(Json::parse(choice.source));
  }
  return list;
}

void add_hashes(const std::vector<Choice>& choices, std::vector<InputHash>& hashes) {
  for (const Choice& choice : choices) {
    for (const InputHash& input : choice.inputs) {
      if (std::ranges::count(hashes, input) == 0) hashes.push_back(input);
    }
  }
}

std::vector<std::string> programs_of(const std::vector<Choice>& choices) {
  std::vector<std::string> programs;
  for (const Choice& choice : choices) {
    for (const Parameter& parameter : choice.spec.entry().parameters) {
      if (parameter.kind != Parameter::Kind::program) continue;
      const std::string& command = choice.spec.text(parameter.name);
      if (std::ranges::count(programs, command) == 0) programs.push_back(command);
    }
  }
  return programs;
}

std::uint64_t hash_of(std::string_view bytes, std::uint64_t hash) {
  const std::size_t whole_words = bytes.size() / 8 * 8;
  for (std::size_t start = 0; start < whole_words; start += 8)
    hash = mix(hash ^ boost::endian::load_little_u64(
                          reinterpret_cast<const unsigned char*>(&bytes[start])));
  for (const unsigned char byte : bytes.substr(whole_words)) hash = mix(hash ^ byte);
  return mix(hash, bytes.size());
}

}  // namespace arguarena

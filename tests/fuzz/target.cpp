#include "tests/fuzz/target.hpp"

#include <algorithm>
#include <set>

#include "core/formats/scanner.hpp"
#include "core/support/error.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::fuzz {
namespace {

std::vector<const Target*>& registered() {
  static std::vector<const Target*> list;
  return list;
}

}  // namespace

Target::Target(std::string_view its_name, Seeds (*its_seeds)(),
               void (*its_run)(const std::string&)) noexcept
    : name(its_name), seeds(its_seeds), run(its_run) {
  registered().push_back(this);
}

bool Target::accepts(const std::string& bytes) const {
  try {
    run(bytes);
    return true;
  } catch (const InputError& error) {
    const std::string message = error.what();
    const auto is_control = [](unsigned char letter) { return letter < ' '; };
    require(is_utf8(message) && std::ranges::none_of(message, is_control),
            "a message is one line of printable text: " + message);
    return false;
  }
}

const std::vector<const Target*>& targets() {
  return registered();
}

void require(bool holds, const std::string& promise) {
  if (!holds) throw std::logic_error("broken: " + promise);
}

void must_accept(const std::string& promise, const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    require(false, promise + ": " + error.what());
  }
}

void read_as_saved_anywhere(const std::string& text, const std::string& name,
                            const std::function<std::string(const Input&)>& read) {
  const std::string summary = read(Input::from_text(text, name));
  std::string windows = "\xef\xbb\xbf";
  if (text.find('\r') != std::string::npos || text.starts_with(windows)) return;
  for (const char letter : text) {
    if (letter == '\n') windows += '\r';
    windows += letter;
  }
  const std::string promise = "a file from Windows reads the same";
  must_accept(promise, [&] { require(read(Input::from_text(windows, name)) == summary, promise); });
}

std::vector<std::string> parts_of(const std::string& bytes, std::size_t at_least) {
  std::vector<std::string> parts(1);
  for (const char letter : bytes) {
    if (letter == '\f') {
      parts.emplace_back();
    } else {
      parts.back() += letter;
    }
  }
  parts.resize(std::max(parts.size(), at_least));
  return parts;
}

bool declares_many(const Input& input) {
  Scanner scanner(input);
  for (int word = 0; word < 2; ++word) {
    scanner.skip_gaps();
    scanner.take_word();
  }
  scanner.skip_gaps();
  const auto size = parse_whole(scanner.take_while(is_digit));
  return size > 300U && size <= 50'000'000U;
}

Seeds files_in(std::string_view folder, std::string_view ending) {
  namespace fs = std::filesystem;
  const std::set<fs::path> paths(fs::recursive_directory_iterator(test::source_path(folder)), {});
  Seeds texts;
  for (const fs::path& path : paths) {
    if (path.string().ends_with(ending)) texts.emplace_back(Input::open(path).text());
  }
  require(!texts.empty(), "there are examples in " + std::string(folder));
  return texts;
}

}  // namespace arguarena::fuzz

#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace arguarena {

inline constexpr std::size_t max_input_bytes = std::size_t{4} << 30;

/// The text of a file, unpacked and without a byte-order mark. Copies share the text.
class Input {
 public:
  /// Maps or reads a file or pipe. gzip and xz are known by their first bytes.
  static Input open(const std::filesystem::path& path);
  /// Text from memory. Messages call it by the name.
  static Input from_text(std::string text, std::string name);

  std::string_view text() const { return text_; }
  const std::string& name() const { return name_; }

  /// The line, from 1, of a position in text(). Counted on demand, so parsers need not count.
  std::size_t line_at(const char* position) const;
  /// Throws an InputError with the file, the position's line and the cause.
  [[noreturn]] void fail(const char* position, const std::string& cause) const;

 private:
  Input(std::shared_ptr<const void> owner, std::string_view bytes, std::string name);

  std::shared_ptr<const void> owner_;
  std::string_view text_;
  std::string name_;
};

/// The ending that names a file's format, in lower case: ".apx" for "a.APX.gz".
std::string format_ending(const std::filesystem::path& path);

}  // namespace arguarena

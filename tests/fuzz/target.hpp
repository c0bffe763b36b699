#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/input.hpp"

namespace arguarena::fuzz {

using Seeds = std::vector<std::string>;

/// A fuzz target. Each file in targets/ defines one, as a constant that bears the file's name.
struct Target {
  Target(std::string_view name, Seeds (*seeds)(), void (*run)(const std::string& bytes)) noexcept;

  /// Whether the bytes were accepted. Throws for a fault: a failed check, an exception other than
  /// an InputError, or a message that is not printable.
  bool accepts(const std::string& bytes) const;

  std::string_view name;
  /// Inputs that it accepts.
  Seeds (*seeds)();
  /// Refuses bytes by an InputError.
  void (*run)(const std::string& bytes);
};

/// Those that are linked into this program.
const std::vector<const Target*>& targets();

void require(bool holds, const std::string& promise);
/// Runs work that has no reason to refuse its input, such as reading back what we wrote.
void must_accept(const std::string& promise, const std::function<void()>& work);

/// Gives the text to a reader that sums up what it read. Where that succeeds, the text as Windows
/// saves it, with a byte-order mark and CR LF, must be read to the same summary.
void read_as_saved_anywhere(const std::string& text, const std::string& name,
                            const std::function<std::string(const Input&)>& read);

/// The parts of an input that holds several texts with form feeds between; at least so many.
std::vector<std::string> parts_of(const std::string& bytes, std::size_t at_least);

/// Whether the text starts with "p af N" or the like for an N that is legal but slow to allocate.
bool declares_many(const Input& input);

/// The unpacked texts of the project's files in and below a folder that have the ending.
Seeds files_in(std::string_view folder, std::string_view ending);

}  // namespace arguarena::fuzz

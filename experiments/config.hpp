#pragma once

#include <filesystem>
#include <list>
#include <string>
#include <vector>

#include "core/support/json_reader.hpp"
#include "core/support/registry.hpp"

namespace arguarena {

/// A config names an outside program, and the user has not agreed to run it.
class ConsentNeeded : public InputError {
 public:
  ConsentNeeded(const std::string& file, std::size_t line, std::string named);

  std::string command;
};

struct ConfigOptions {
  /// KEY=VALUE, where the value is JSON or plain text. Each replaces a top-level key.
  std::vector<std::string> overrides;
  bool allow_exec = false;
};

/// A parsed config file. Its values refuse bad content with their file and line.
class Config {
 public:
  static constexpr std::uint64_t format_version = 1;

  /// Relative paths in it start from the folder.
  Config(Input input, std::filesystem::path folder, const ConfigOptions& options = {});
  explicit Config(const std::filesystem::path& file, const ConfigOptions& options = {});
  Config(const Config&) = delete;
  Config& operator=(const Config&) = delete;

  const JsonValue* find(std::string_view key) const;
  const JsonValue& at(std::string_view key) const;
  /// A list's elements, a lone value as a list of one, or nothing for an absent key.
  std::vector<const JsonValue*> list(std::string_view key) const;

  /// The keys that are parameters of the kind's entry. Any key that is neither one of those nor
  /// among `other_keys`, "version", "kind" and "name" is refused.
  Spec settings(const Entry& kind, std::vector<std::string> other_keys) const;

  /// "name", or else the file's name.
  std::string name() const;
  std::filesystem::path resolve(const std::string& path) const { return folder_ / path; }

  /// Reads NAME[:key=value,...], with the files that it names resolved. Throws ConsentNeeded.
  Spec spec(const JsonValue& value, const Catalogue& catalogue) const;
  /// The same for a key that may be absent, which means the catalogue's first entry.
  Spec spec_or_default(std::string_view key, const Catalogue& catalogue) const;

 private:
  // Lists, because each value points at its input.
  std::list<Input> inputs_;
  /// The overrides, latest first, and then the file's root.
  std::list<JsonValue> layers_;
  std::filesystem::path folder_;
  bool allow_exec_;
};

}  // namespace arguarena

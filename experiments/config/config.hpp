#pragma once

#include <filesystem>
#include <list>
#include <string>
#include <vector>

#include "core/support/json_reader.hpp"

namespace arguarena {

struct ConfigOptions {
  /// KEY=VALUE or KEY.PARAMETER=VALUE, where the value is JSON or plain text.
  std::vector<std::string> overrides;
  bool allow_exec = false;
  /// Where to look for its files before its own folder.
  std::vector<std::filesystem::path> input_folders;
};

/// A parsed config, or the one in a manifest. Its values refuse bad content with their file and
/// line.
class Config {
 public:
  static constexpr std::uint64_t format_version = 1;
  /// That of the result folder, too.
  static constexpr std::uint64_t manifest_version = 2;

  /// Relative paths in it start from the folder.
  Config(Input input, const std::filesystem::path& folder, const ConfigOptions& options = {});
  explicit Config(const std::filesystem::path& file, const ConfigOptions& options = {});
  Config(const Config&) = delete;
  Config& operator=(const Config&) = delete;

  const JsonValue* find(std::string_view key) const;
  const JsonValue& at(std::string_view key) const;
  /// A list's elements, a lone value as a list of one, or nothing for an absent key.
  std::vector<const JsonValue*> list(std::string_view key) const;
  /// Refuses any other key. Overrides of the form KEY.PARAMETER need only a known KEY.
  void allow_keys(const std::vector<std::string>& keys) const;
  /// The overrides of that form.
  std::vector<const JsonValue*> parameter_overrides() const;

  /// Refuses it as a whole.
  [[noreturn]] void fail(const std::string& cause) const { stored().fail(cause); }

  /// "name", or else the file's name.
  std::string name() const;
  /// The whole manifest, where the file is one.
  const JsonValue* manifest() const { return is_manifest_ ? &root_ : nullptr; }

  /// The first place where there is such a file, or else the first place to look.
  std::filesystem::path resolve(const std::string& path) const;
  /// Throws where resolve() did not find an input of the manifest.
  void check_inputs_found() const;
  /// The folder in which resolve() last found a relative path. Empty before that.
  const std::filesystem::path& input_folder() const { return input_folder_; }
  /// Refuses a value that names a program, unless the user has agreed to run it.
  void check_consent(const JsonValue& value, const std::string& command) const;

 private:
  const JsonValue& stored() const { return is_manifest_ ? root_.at("config") : root_; }

  Input input_;
  JsonValue root_;
  bool is_manifest_;
  // Lists, because each value points at its input. The latest override comes first.
  std::list<Input> override_texts_;
  std::list<JsonValue> overrides_;
  std::vector<std::filesystem::path> folders_;
  mutable std::filesystem::path input_folder_;
  mutable std::string lost_input_;
  bool allow_exec_;
};

}  // namespace arguarena

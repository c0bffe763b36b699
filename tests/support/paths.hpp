#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace arguarena::test {

std::filesystem::path source_path(std::string_view relative);
/// A built program, such as "arguarena".
std::filesystem::path program_path(std::string_view name);
/// A path in the outside test data, which need not exist.
std::filesystem::path data_path(std::string_view relative);

std::string read_file(const std::filesystem::path& path);

/// A new folder, removed with its content at the end.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }
  std::string operator/(std::string_view name) const { return (path_ / name).string(); }
  /// Writes the bytes as they are, and gives the file's path.
  std::string write(std::string_view name, std::string_view content) const;

 private:
  std::filesystem::path path_;
};

}  // namespace arguarena::test

#define SKIP_WITHOUT_DATA(relative)                                     \
  if (!std::filesystem::exists(::arguarena::test::data_path(relative))) \
  GTEST_SKIP() << "The outside test data has no " << (relative) << "; set ARGUARENA_DATA in CMake."

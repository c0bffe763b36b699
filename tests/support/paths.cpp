#include "tests/support/paths.hpp"

#include <fstream>
#include <random>
#include <sstream>

namespace arguarena::test {

namespace fs = std::filesystem;

fs::path source_path(std::string_view relative) {
  return fs::path(SOURCE_DIR) / relative;
}

fs::path program_path(std::string_view name) {
  return fs::path(BUILD_DIR) / "bin" / name;
}

fs::path data_path(std::string_view relative) {
  return fs::path(DATA_DIR) / relative;
}

std::string read_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

TemporaryFolder::TemporaryFolder() {
  std::random_device random;
  do {
    path_ = fs::temp_directory_path() / ("arguarena-test-" + std::to_string(random()));
  } while (!fs::create_directory(path_));
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string TemporaryFolder::write(std::string_view name, std::string_view content) const {
  std::ofstream(path_ / name, std::ios::binary) << content;
  return *this / name;
}

}  // namespace arguarena::test

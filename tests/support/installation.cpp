#include "tests/support/installation.hpp"

#include <stdexcept>

namespace arguarena::test {

Installation::Installation() {
  const Finished installed =
      Process({"cmake", "--install", build_path().string(), "--prefix", folder_ / "first"}).wait();
  if (installed.status != 0) throw std::runtime_error("cannot install: " + installed.err);
  std::filesystem::rename(folder_ / "first", prefix());
}

Finished Installation::run(const std::string& script, const std::filesystem::path& folder) const {
  const std::string start =
      "set -eo pipefail; export PATH=$1/bin:$PATH HOME=$2; cd; shift 2\n"
      "unset DISPLAY WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME\n";
  return Process({"bash", "-c", start + script, "bash", prefix().string(), folder.string()}).wait();
}

const Installation& installation() {
  static const Installation shared;
  return shared;
}

std::filesystem::path build_path() {
  return program_path("arguarena").parent_path().parent_path();
}

}  // namespace arguarena::test

#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace arguarena::net {

/// The owner's readable account of what a peer sends. Runs are appended, so none is ever lost.
class Record {
 public:
  /// A new file can be read only by its owner, because it will hold rows.
  explicit Record(const std::filesystem::path& path);

  /// Throws where the text did not reach the file. What it describes must then not be sent.
  void add(const std::string& heading, const std::vector<std::string>& lines);

 private:
  std::string name_;
  std::ofstream file_;
};

}  // namespace arguarena::net

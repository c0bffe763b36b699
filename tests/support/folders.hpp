#pragma once

#include <map>

#include <gtest/gtest.h>

#include "tests/support/paths.hpp"

namespace arguarena::test {

/// Every file under the folder, hidden ones too, by its relative path.
inline std::map<std::string, std::string> files_in(const std::filesystem::path& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file())
      files[entry.path().lexically_relative(folder).generic_string()] = read_file(entry.path());
  }
  return files;
}

inline testing::AssertionResult same_files(const std::filesystem::path& first,
                                           const std::filesystem::path& second) {
  const auto ours = files_in(first);
  auto theirs = files_in(second);
  for (const auto& [name, bytes] : ours) {
    const auto other = theirs.extract(name);
    if (!other) return testing::AssertionFailure() << second << " lacks " << name;
    if (other.mapped() != bytes) return testing::AssertionFailure() << name << " differs";
  }
  if (!theirs.empty())
    return testing::AssertionFailure() << first << " lacks " << theirs.begin()->first;
  return testing::AssertionResult(!ours.empty()) << "both are empty";
}

}  // namespace arguarena::test

#pragma once

#include <filesystem>
#include <string>

namespace arguarena::net {

/// The secret in a key file. Of a key that is plain text, a byte-order mark, the space around it
/// and the kind of its line ends do not count.
std::string read_key(const std::filesystem::path& path);

}  // namespace arguarena::net

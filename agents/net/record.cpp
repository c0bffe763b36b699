#include "agents/net/record.hpp"

#include <cerrno>

#include "agents/induction/rules/rule_text.hpp"
#include "core/support/error.hpp"

namespace arguarena::net {

namespace fs = std::filesystem;

Record::Record(const fs::path& path) : name_(path.string()) {
  std::error_code ignored;  // Opening reports what matters.
  const bool is_new = !exists(path, ignored);
  create_directories(path.parent_path(), ignored);
  file_.open(path, std::ios::app | std::ios::binary);
  if (!file_) {
    throw InputError(name_, 0,
                     "the record cannot be written: " + std::generic_category().message(errno) +
                         "; choose another place with --record");
  }
  if (is_new) permissions(path, fs::perms::owner_read | fs::perms::owner_write, ignored);
}

void Record::add(const std::string& heading, const std::vector<std::string>& lines) {
  file_ << heading << '\n';
  for (const std::string& line : lines) file_ << "  " << induction::on_one_line(line) << '\n';
  if (!file_.flush()) {
    throw std::runtime_error(name_ + ": the record cannot be written, so nothing more is sent");
  }
}

}  // namespace arguarena::net

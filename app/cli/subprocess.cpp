#include "app/cli/subprocess.hpp"

#include <cstdio>
#include <sstream>
#include <utility>

#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/io.hpp>
#include <boost/process/search_path.hpp>

#include "core/support/text.hpp"

namespace arguarena::cli {

namespace process = boost::process;

Ended run_to_end(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                 const std::string& input) {
  // A file, because writing to a pipe would end this program where the other fails to start.
  const std::unique_ptr<FILE, int (*)(FILE*)> file(std::tmpfile(), std::fclose);
  if (!file || std::fwrite(input.data(), 1, input.size(), file.get()) != input.size() ||
      std::fseek(file.get(), 0, SEEK_SET) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write a temporary file");
  }
  process::ipstream messages;
  process::child child(process::exe = program.string(), process::args(arguments),
                       process::std_in<file.get(), (process::std_out & process::std_err)> messages);
  std::ostringstream said;
  said << messages.rdbuf();
  child.wait();
  return {child.exit_code(), std::string(trim(said.view()))};
}

std::filesystem::path own_path() {
  std::error_code unknown;
  return boost::dll::program_location(unknown);
}

std::filesystem::path find_on_path(const std::string& name) {
  return process::search_path(name);
}

}  // namespace arguarena::cli

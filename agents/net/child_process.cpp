#include "agents/net/child_process.hpp"

#include <filesystem>
#include <iomanip>
#include <mutex>
#include <sstream>
#include <utility>

#define BOOST_PROCESS_USE_STD_FS
#include <boost/asio/io_context.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <boost/process/args.hpp>
#include <boost/process/async_pipe.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/group.hpp>
#include <boost/process/io.hpp>
#include <boost/process/search_path.hpp>
#include <fmt/core.h>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena {
namespace {

namespace asio = boost::asio;
namespace fs = std::filesystem;
namespace process = boost::process;
using namespace std::chrono_literals;

struct CommandLine {
  std::string program;
  std::vector<std::string> arguments;
};

CommandLine parse_command(const std::string& command) {
  std::error_code ignored;
  CommandLine line{command};
  if (!fs::is_regular_file(command, ignored)) {
    std::istringstream words(command);
    words >> std::quoted(line.program);
    for (std::string word; words >> std::quoted(word);) line.arguments.push_back(word);
  }
  const bool here = fs::is_regular_file(line.program, ignored);
  const fs::path path = here ? fs::absolute(line.program) : process::search_path(line.program);
  if (!fs::is_regular_file(path, ignored))
    throw InputError("there is no program " + quote(line.program));
  if ((fs::status(path).permissions() & fs::perms::owner_exec) == fs::perms::none) {
    throw InputError(line.program, 0,
                     "this file is not executable; chmod +x it, or put its interpreter first");
  }
  line.program = path.string();
  return line;
}

}  // namespace

struct ChildProcess::Link {
  Link(const CommandLine& command, double limit) : seconds(limit) {
#ifndef _WIN32
    // A reading end of our own means that writing to a dead program never raises SIGPIPE.
    own_reader.assign(::dup(input.native_source()));
    for (const int end : {own_reader.native_handle(), input.native_source(), input.native_sink(),
                          output.native_source(), output.native_sink()}) {
      ::fcntl(end, F_SETFD, FD_CLOEXEC);
    }
#endif
    try {
      child = process::child(process::exe = command.program, process::args = command.arguments,
                             process::std_in<input, process::std_out> output, group);
    } catch (const process::process_error& error) {
      throw InputError(command.program, 0, "cannot be run: " + error.code().message());
    }
  }

  /// Runs the pending reads and writes until they end or `settled` holds. False means out of time.
  template <class Settled>
  bool wait(double limit, const Control& control, Settled settled) {
    const auto deadline = Control().within(limit).deadline;
    context.restart();
    while (!context.stopped() && !settled()) {
      const auto now = Control::Clock::now();
      if (now >= deadline || control.should_stop()) return false;
      context.run_one_until(std::min(deadline, now + 50ms));
    }
    return true;
  }

  void start_reading() {
    reply.reset();
    asio::async_read_until(
        output, asio::dynamic_buffer(inbox, max_reply_bytes), '\n',
        [this](boost::system::error_code error, std::size_t /*length*/) { reply = error; });
  }

  void kill() {
    std::error_code ignored;
    if (std::exchange(killed, true)) return;
    group.terminate(ignored);
    child.terminate(ignored);
    child.wait(ignored);
  }

  double seconds;
  asio::io_context context{1};
  process::async_pipe input{context};
  process::async_pipe output{context};
#ifndef _WIN32
  asio::posix::stream_descriptor own_reader{context};
#endif
  process::group group;
  process::child child;
  std::string outbox;
  std::string inbox;
  /// How the last read ended, once it has.
  std::optional<boost::system::error_code> reply;
  bool killed = false;
};

void ChildProcess::check_command(const std::string& command) {
  parse_command(command);
}

ChildProcess::ChildProcess(const std::string& command, double seconds) {
  // A program that another thread starts meanwhile would inherit our pipes.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  link_ = std::make_unique<Link>(parse_command(command), seconds);
}

ChildProcess::~ChildProcess() {
  Link& link = *link_;
  try {
    if (!link.killed) {
      asio::async_write(link.input, asio::buffer(link.outbox),
                        [&](auto&&... /*result*/) { link.input.close(); });
      link.start_reading();
      link.wait(std::min(link.seconds, 5.0), {}, [&] { return link.reply.has_value(); });
    }
  } catch (const std::exception&) {
    link.kill();
  }
  link.kill();
}

void ChildProcess::write_line(std::string_view line) {
  link_->outbox.append(line).push_back('\n');
}

void ChildProcess::kill() {
  link_->kill();
}

std::string ChildProcess::read_line(const Control& control) {
  Link& link = *link_;
  const auto fail = [&](const std::string& cause) {
    link.kill();
    control.check();
    throw ChildFailure(cause);
  };
  if (link.killed) fail("has been stopped");
  asio::async_write(link.input, asio::buffer(link.outbox), [](auto&&... /*result*/) {});
  link.start_reading();
  if (!link.wait(link.seconds, control, [&] { return link.reply && link.reply->failed(); })) {
    fail(link.reply ? "did not read its input"
                    : fmt::format("gave no answer within {} s", link.seconds));
  }
  link.outbox.clear();
  if (link.reply == asio::error::not_found) fail("flooded its output with a line of over 1 MiB");
  if (link.reply->failed()) fail("ended, or closed its output, without an answer");
  const std::size_t end = link.inbox.find('\n');
  if (!trim(std::string_view(link.inbox).substr(end)).empty()) {
    fail("flooded its output: one line was due, and it wrote " + quote(link.inbox));
  }
  return std::string(trim(std::exchange(link.inbox, {})));
}

}  // namespace arguarena

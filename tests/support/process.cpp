#include "tests/support/process.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace arguarena::test {
namespace {

using Seconds = std::chrono::duration<double>;

double now() {
  return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double seconds_of(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

Process::Process(const std::vector<std::string>& words, const std::string& input) {
  const std::vector<std::string> files{folder_.write("in", input), folder_.write("out", ""),
                                       folder_.write("err", "")};
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  started_ = now();
  // posix_spawn would share our memory until exec, and count our peak as the child's.
  id_ = fork();
  if (id_ < 0) throw std::runtime_error("cannot start " + words.front());
  if (id_ > 0) return;
  for (int stream = 0; stream < 3; ++stream) {
    dup2(open(files[stream].c_str(), O_RDWR | O_CLOEXEC), stream);
  }
  execvp(pointers.front(), pointers.data());
  _exit(127);
}

Process::~Process() {
  if (id_ == 0) return;
  send(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Process::send(int signal) const {
  if (id_ > 0) kill(id_, signal);
}

Finished Process::wait(double timeout_seconds) {
  Finished finished;
  int status = 0;
  rusage usage{};
  while (wait4(id_, &status, WNOHANG, &usage) == 0) {
    const double elapsed = now() - started_;
    if (elapsed > timeout_seconds) {
      finished.timed_out = true;
      send(SIGKILL);
    }
    std::this_thread::sleep_for(Seconds(std::clamp(elapsed / 200, 2e-4, 0.02)));
  }
  id_ = 0;
  finished.wall_seconds = now() - started_;
  finished.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  finished.cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
  finished.peak_megabytes = static_cast<double>(usage.ru_maxrss) / 1024;
  finished.out = read_file(folder_ / "out");
  finished.err = err();
  return finished;
}

Finished run_arguarena(std::vector<std::string> arguments, const std::string& input) {
  arguments.insert(arguments.begin(), program_path("arguarena").string());
  return Process(arguments, input).wait();
}

}  // namespace arguarena::test

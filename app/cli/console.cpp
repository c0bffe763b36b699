#include "app/cli/console.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#include <fmt/core.h>

#include "experiments/results/tables.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace arguarena::cli {
namespace {

// Global, because a signal handler takes no context.
std::stop_source interruption;
std::atomic<bool> bar_shown = false;

void interrupt(int signal) {
  std::signal(signal, SIG_DFL);
  interruption.request_stop();  // NOLINT(bugprone-signal-handler): it has no callbacks to run.
}

void clear_bar() {
  if (bar_shown.exchange(false)) std::fputs("\r\x1b[K", stderr);
}

[[noreturn]] void fail_to_print() {
  throw std::system_error(errno, std::generic_category(), "cannot write the results");
}

std::size_t width_of(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

}  // namespace

void print(std::string_view text) {
  clear_bar();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_print();
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_to_print();
}

void note(std::string_view line) {
  clear_bar();
  std::fflush(stdout);
  std::fputs(fmt::format("{}\n", line).c_str(), stderr);
}

std::string format_table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  const std::vector<bool> numeric = numeric_columns(rows);
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], width_of(row[column]));
    }
  }

  std::string table;
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - width_of(row[column]), ' ');
      table += (numeric[column] ? padding + row[column] : row[column] + padding) + "  ";
    }
    table.erase(table.find_last_not_of(' ') + 1);
    table += '\n';
  }
  return table;
}

LongWork::LongWork(std::string title) : title_(std::move(title)) {
  control_.stop = interruption.get_token();
  if (isatty(fileno(stderr)) != 0) control_.progress = [this](double share) { draw(share); };
  std::signal(SIGINT, interrupt);
}

LongWork::~LongWork() {
  std::signal(SIGINT, SIG_DFL);
  clear_bar();
}

void LongWork::draw(double share_done) {
  using namespace std::chrono_literals;
  const auto now = Control::Clock::now();
  if (now - drawn_ < 100ms) return;
  drawn_ = now;
  constexpr int width = 30;
  const double share = std::clamp(share_done, 0.0, 1.0);
  const std::chrono::duration<double> elapsed = now - started_;
  const std::string left =
      share > 0.01 ? fmt::format(", {:.0f} s left", elapsed.count() * (1 - share) / share) : "";
  const std::string filled(static_cast<std::size_t>(share * width), '#');
  bar_shown = true;
  std::fputs(fmt::format("\r{} [{:<{}}] {:.0f}%{}\x1b[K", title_, filled, width, 100 * share, left)
                 .c_str(),
             stderr);
}

}  // namespace arguarena::cli

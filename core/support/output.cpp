#include "core/support/output.hpp"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <memory>
#include <random>

#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filter/lzma.hpp>
#include <boost/iostreams/filtering_stream.hpp>
#include <fmt/core.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;
namespace io = boost::iostreams;

/// A path for unfinished content, which is removed unless it has been renamed.
class Draft {
 public:
  explicit Draft(const fs::path& folder)
      : path_(folder / fmt::format(".arguarena-{:08x}.part", std::random_device()())) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

[[noreturn]] void fail_with_errno() {
  throw std::system_error(errno, std::generic_category());
}

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// A C stream, which has a descriptor to sync and gives the true cause of a short write.
File open_file(const fs::path& path, const char* mode) {
  File file(std::fopen(path.string().c_str(), mode), std::fclose);
  if (!file) fail_with_errno();
  return file;
}

bool flush_to_disk(std::FILE* file) {
#ifdef _WIN32
  return _commit(_fileno(file)) == 0;
#else
  return fsync(fileno(file)) == 0;
#endif
}

/// Keeps a failure to write, which a chain of filters would swallow as it closes.
struct WatchedSink : io::sink {
  std::FILE* file;
  int& failure;

  std::streamsize write(const char* bytes, std::streamsize count) const {
    const auto size = static_cast<std::size_t>(count);
    if (failure == 0 && std::fwrite(bytes, 1, size, file) != size) failure = errno;
    return count;
  }
};

void write_packed(std::FILE* file, const fs::path& name,
                  const std::function<void(std::ostream&)>& write) {
  constexpr std::streamsize buffer_size = 1 << 16;
  const std::string ending = lower_case(name.extension().string());
  int failure = 0;
  io::filtering_ostream stream;
  if (ending == ".gz") stream.push(io::gzip_compressor(), buffer_size);
  if (ending == ".xz") stream.push(io::lzma_compressor(2), buffer_size);
  stream.push(WatchedSink{{}, file, failure}, buffer_size);
  write(stream);
  if (!stream) throw std::ios_base::failure("the content could not be packed");
  stream.reset();
  if (failure != 0) throw std::system_error(failure, std::generic_category());
  if (std::fflush(file) != 0) fail_with_errno();
}

/// A device or pipe, such as /dev/stdout, which must be written in place.
bool is_stream(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(fs::status(path, ignored));
}

}  // namespace

void check_writable(const fs::path& path) {
  const auto refuse = [&](const std::string& cause) {
    throw InputError(path.string(), 0, "cannot be written: " + cause);
  };
  if (is_stream(path)) return;
  std::error_code error;
  if (!path.has_filename() || is_directory(path, error)) refuse("this is a folder, not a file");
  fs::path folder = weakly_canonical(absolute(path), error).parent_path();
  if (error) refuse(error.message());
  while (!exists(folder, error) && folder.has_relative_path()) folder = folder.parent_path();
  const Draft draft(folder);
  if (!std::ofstream(draft.path())) refuse(std::generic_category().message(errno));
}

void write_file(const fs::path& path, const std::function<void(std::ostream&)>& write) {
  check_writable(path);
  try {
    if (is_stream(path)) {
      write_packed(open_file(path, "ab").get(), path, write);
      return;
    }
    // Resolved, so that a symbolic link keeps pointing at the content.
    const fs::path target = weakly_canonical(absolute(path));
    create_directories(target.parent_path());
    const Draft draft(target.parent_path());
    File file = open_file(draft.path(), "wb");
    if (exists(target)) permissions(draft.path(), status(target).permissions());
    write_packed(file.get(), path, write);
    if (!flush_to_disk(file.get())) fail_with_errno();
    file.reset();
    rename(draft.path(), target);
  } catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("{}: cannot be written: {}", path.string(), error.what()));
  }
}

void write_file(const fs::path& path, std::string_view content) {
  write_file(path, [content](std::ostream& stream) { stream << content; });
}

}  // namespace arguarena

#include "core/support/output.hpp"

#include <cerrno>
#include <fstream>
#include <random>

#include <boost/iostreams/device/file_descriptor.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filter/lzma.hpp>
#include <boost/iostreams/filtering_stream.hpp>
#include <fmt/core.h>

#ifdef _WIN32
#include <windows.h>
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

bool flush_to_disk(const io::file_descriptor_sink& file) {
#ifdef _WIN32
  return FlushFileBuffers(file.handle()) != 0;
#else
  return fsync(file.handle()) == 0;
#endif
}

/// Keeps a failure to write, which a chain of filters would swallow as it closes.
struct WatchedSink : io::sink {
  io::file_descriptor_sink file;
  std::exception_ptr& failure;

  std::streamsize write(const char* bytes, std::streamsize count) {
    try {
      if (!failure) file.write(bytes, count);
    } catch (const std::ios_base::failure&) {
      failure = std::current_exception();
    }
    return count;
  }
};

void write_packed(const io::file_descriptor_sink& file, const fs::path& name,
                  const std::function<void(std::ostream&)>& write) {
  constexpr std::streamsize buffer_size = 1 << 16;
  const std::string ending = lower_case(name.extension().string());
  std::exception_ptr failure;
  io::filtering_ostream stream;
  if (ending == ".gz") stream.push(io::gzip_compressor(), buffer_size);
  if (ending == ".xz") stream.push(io::lzma_compressor(2), buffer_size);
  stream.push(WatchedSink{{}, file, failure}, buffer_size);
  write(stream);
  if (!stream) throw std::ios_base::failure("the content could not be packed");
  stream.reset();
  if (failure) std::rethrow_exception(failure);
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
      write_packed(io::file_descriptor_sink(path.string(), std::ios::app), path, write);
      return;
    }
    // Resolved, so that a symbolic link keeps pointing at the content.
    const fs::path target = weakly_canonical(absolute(path));
    create_directories(target.parent_path());
    const Draft draft(target.parent_path());
    io::file_descriptor_sink file(draft.path().string(), std::ios::binary);
    if (exists(target)) permissions(draft.path(), status(target).permissions());
    write_packed(file, path, write);
    if (!flush_to_disk(file)) throw std::system_error(errno, std::generic_category());
    file.close();
    rename(draft.path(), target);
  } catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("{}: cannot be written: {}", path.string(), error.what()));
  }
}

void write_file(const fs::path& path, std::string_view content) {
  write_file(path, [content](std::ostream& stream) { stream << content; });
}

}  // namespace arguarena

#include "core/support/input.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

#include <boost/iostreams/device/array.hpp>
#include <boost/iostreams/device/mapped_file.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filter/lzma.hpp>
#include <boost/iostreams/filtering_streambuf.hpp>

#include "core/support/characters.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena {
namespace {

namespace io = boost::iostreams;

constexpr std::size_t block_size = 1 << 16;

/// Text up to this size is kept as it is unpacked. More is measured first, so that a small archive
/// of endless text is refused without filling the memory.
constexpr std::size_t unmeasured_bytes = std::size_t{128} << 20;

void check_size(std::uintmax_t bytes, const std::string& name) {
  if (bytes > max_input_bytes) throw InputError(name, 0, "larger than the limit of 4 GiB of text");
}

void check_is_text(std::string_view start, const std::string& name) {
  start = start.substr(0, 256);
  const std::size_t zero = start.find('\0');
  if (zero == std::string_view::npos) return;
  throw InputError(name, 1 + std::ranges::count(start.substr(0, zero), '\n'),
                   "this is UTF-16 or binary data, such as a workbook or a zip file; save it as "
                   "UTF-8 text");
}

bool is_gzip(std::string_view bytes) {
  return bytes.starts_with("\x1f\x8b");
}

bool is_archive(std::string_view bytes) {
  return is_gzip(bytes) || bytes.starts_with("\3757zXZ");
}

/// Appends the source's bytes to the text until it has `most`, and counts all of them.
std::size_t read_into(std::string& text, std::streambuf& source, std::size_t most,
                      const std::string& name) {
  std::array<char, block_size> block;
  std::size_t size = 0;
  while (const auto count = source.sgetn(block.data(), block.size())) {
    if (text.size() < most) text.append(block.data(), count);
    if (size == 0 && !is_archive(text)) check_is_text(text, name);
    check_size(size += count, name);
  }
  return size;
}

std::string unpack(std::string_view archive, const std::string& name) {
  std::string text;
  const auto read = [&](std::size_t most) {
    io::filtering_istreambuf source;
    if (is_gzip(archive)) {
      source.push(io::gzip_decompressor(), block_size);
    } else {
      source.push(io::lzma_decompressor(), block_size);
    }
    source.push(io::array_source(archive.data(), archive.size()));
    return read_into(text, source, most, name);
  };
  try {
    // Real text shrinks by less than this, and is so unpacked only once.
    constexpr std::size_t usual_ratio = 32;
    const std::size_t size = read(std::max(unmeasured_bytes, usual_ratio * archive.size()));
    if (size == text.size()) return text;
    text = {};
    text.reserve(size);
    read(size);
    return text;
  } catch (const std::ios_base::failure&) {
    throw InputError(name, 0, "the archive is truncated or damaged");
  }
}

}  // namespace

Input::Input(std::shared_ptr<const void> owner, std::string_view bytes, std::string name)
    : owner_(std::move(owner)), text_(bytes), name_(std::move(name)) {
  if (text_.starts_with("\xef\xbb\xbf")) text_.remove_prefix(3);
  check_is_text(text_, name_);
}

Input Input::open(const std::filesystem::path& path) {
  const std::string name = path.string();
  std::error_code error;
  if (is_directory(path, error)) throw InputError(name, 0, "this is a folder, not a file");
  std::filebuf file;
  if (file.open(path, std::ios::in | std::ios::binary) == nullptr) {
    throw InputError(name, 0, "cannot be opened: " + std::generic_category().message(errno));
  }
  const std::uintmax_t size = file_size(path, error);
  if (size == 0 && format_ending(path) != lower_case(path.extension().string())) {
    throw InputError(name, 0, "the archive is empty");
  }
  // Pipes and empty files cannot be mapped.
  if (error || size == 0) {
    std::string bytes;
    read_into(bytes, file, max_input_bytes, name);
    return from_text(is_archive(bytes) ? unpack(bytes, name) : std::move(bytes), name);
  }
  check_size(size, name);
  const auto mapped = std::make_shared<const io::mapped_file_source>(name);
  const std::string_view bytes(mapped->data(), mapped->size());
  return is_archive(bytes) ? from_text(unpack(bytes, name), name) : Input(mapped, bytes, name);
}

Input Input::from_text(std::string text, std::string name) {
  const auto owner = std::make_shared<const std::string>(std::move(text));
  return {owner, *owner, std::move(name)};
}

std::size_t Input::line_at(const char* position) const {
  const std::string_view before = text_.substr(0, position - text_.data());
  const char line_end = text_.find('\n') == std::string_view::npos ? '\r' : '\n';
  return 1 + std::ranges::count(before, line_end);
}

void Input::fail(const char* position, const std::string& cause) const {
  constexpr std::size_t longest = 1500;
  throw InputError(name_, line_at(position), printable(cause, longest));
}

std::string format_ending(const std::filesystem::path& path) {
  const std::string ending = lower_case(path.extension().string());
  return ending == ".gz" || ending == ".xz" ? lower_case(path.stem().extension().string()) : ending;
}

}  // namespace arguarena

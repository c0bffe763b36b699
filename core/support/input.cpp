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

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena {
namespace {

namespace io = boost::iostreams;

constexpr std::size_t block_size = 1 << 16;

void check_size(std::uintmax_t bytes, const std::string& name) {
  if (bytes > max_input_bytes) throw InputError(name, 0, "larger than the limit of 4 GiB of text");
}

std::string read_all(std::streambuf& source, const std::string& name) {
  std::string bytes;
  std::array<char, block_size> block;
  while (const auto count = source.sgetn(block.data(), block.size())) {
    check_size(bytes.size() + count, name);
    bytes.append(block.data(), count);
  }
  return bytes;
}

template <class Decompressor>
std::string unpack(std::string_view archive, const std::string& name) {
  try {
    io::filtering_istreambuf source;
    source.push(Decompressor(), block_size);
    source.push(io::array_source(archive.data(), archive.size()));
    return read_all(source, name);
  } catch (const std::ios_base::failure&) {
    throw InputError(name, 0, "the archive is truncated or damaged");
  }
}

}  // namespace

Input::Input(std::shared_ptr<const void> owner, std::string_view bytes, std::string name)
    : owner_(std::move(owner)), text_(bytes), name_(std::move(name)) {
  const auto adopt = [this](std::string unpacked) {
    auto text = std::make_shared<const std::string>(std::move(unpacked));
    text_ = *text;
    owner_ = std::move(text);
  };
  if (bytes.starts_with("\x1f\x8b")) {
    adopt(unpack<io::gzip_decompressor>(bytes, name_));
  } else if (bytes.starts_with("\3757zXZ")) {
    adopt(unpack<io::lzma_decompressor>(bytes, name_));
  }
  if (text_.starts_with("\xef\xbb\xbf")) text_.remove_prefix(3);
  if (text_.substr(0, 256).find('\0') != std::string_view::npos) {
    throw InputError(name_, 1, "this is UTF-16 or binary data; save it as UTF-8 text");
  }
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
  if (error || size == 0) return from_text(read_all(file, name), name);
  check_size(size, name);
  const auto mapped = std::make_shared<const io::mapped_file_source>(name);
  return {mapped, {mapped->data(), mapped->size()}, name};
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
  throw InputError(name_, line_at(position), cause);
}

std::string format_ending(const std::filesystem::path& path) {
  const std::string ending = lower_case(path.extension().string());
  return ending == ".gz" || ending == ".xz" ? lower_case(path.stem().extension().string()) : ending;
}

}  // namespace arguarena

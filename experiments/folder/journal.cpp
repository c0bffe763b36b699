#include "experiments/folder/journal.hpp"

#include <bit>
#include <cmath>
#include <istream>
#include <limits>

#include <boost/endian/conversion.hpp>

#include "core/support/error.hpp"
#include "experiments/config/choice.hpp"

namespace arguarena {
namespace {

constexpr std::string_view first_line = "arguarena runs, version 1\n";
/// Everything is stored in little-endian words. A frame's first two are its length and checksum.
constexpr std::size_t word_size = 8;
constexpr std::size_t frame_head = 2 * word_size;

class Encoder {
 public:
  void word(std::uint64_t value) {
    bytes_.resize(bytes_.size() + word_size);
    store(bytes_.size() - word_size, value);
  }

  void number(double value) {
    // Processors differ in the bits of the NaN that they make.
    word(std::bit_cast<std::uint64_t>(std::isnan(value) ? std::numeric_limits<double>::quiet_NaN()
                                                        : value));
  }

  void text(const std::string& value) {
    word(value.size());
    bytes_ += value;
  }

  std::string frame() && {
    store(0, bytes_.size() - frame_head);
    store(word_size, hash_of(std::string_view(bytes_).substr(frame_head)));
    return std::move(bytes_);
  }

 private:
  void store(std::size_t at, std::uint64_t value) {
    boost::endian::store_little_u64(reinterpret_cast<unsigned char*>(&bytes_[at]), value);
  }

  std::string bytes_ = std::string(frame_head, '\0');
};

class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : rest_(bytes) {}

  std::uint64_t word() {
    return boost::endian::load_little_u64(
        reinterpret_cast<const unsigned char*>(take(word_size).data()));
  }

  /// Of items that each take a word or more.
  std::size_t count() {
    const std::uint64_t count = word();
    if (count > rest_.size() / word_size) fail();
    return count;
  }

  std::string text() { return std::string(take(word())); }

 private:
  [[noreturn]] static void fail() { throw InputError("a stored run is damaged"); }

  std::string_view take(std::uint64_t size) {
    if (size > rest_.size()) fail();
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  std::string_view rest_;
};

struct Frame {
  std::uint64_t checksum;
  std::string content;
};

/// The one that comes next, if it is all there and no longer than `most`.
std::optional<Frame> read_frame(std::istream& journal, std::uint64_t most) {
  std::string bytes(frame_head, '\0');
  if (!journal.read(bytes.data(), frame_head)) return std::nullopt;
  Decoder head(bytes);
  const std::uint64_t length = head.word();
  const std::uint64_t checksum = head.word();
  if (length > most) return std::nullopt;
  bytes.resize(length);
  if (!journal.read(bytes.data(), std::ssize(bytes))) return std::nullopt;
  return Frame{checksum, std::move(bytes)};
}

}  // namespace

std::string journal_start(const Stamp& stamp) {
  Encoder encoder;
  encoder.word(stamp.experiment);
  encoder.text(stamp.release);
  return std::string(first_line) + std::move(encoder).frame();
}

std::string journal_entry(std::size_t run, const Record& record) {
  Encoder encoder;
  encoder.word(run);
  encoder.word(record.rows.size());
  for (const std::vector<double>& row : record.rows) {
    encoder.word(row.size());
    for (const double value : row) encoder.number(value);
  }
  for (const auto* texts : {&record.texts, &record.notes}) {
    encoder.word(texts->size());
    for (const std::string& text : *texts) encoder.text(text);
  }
  return std::move(encoder).frame();
}

JournalScan scan_journal(std::istream& journal) {
  const std::uint64_t size = journal.seekg(0, std::ios::end).tellg();
  std::string line(first_line.size(), '\0');
  // After a power cut, a new file may hold only zeros.
  if (!journal.seekg(0).read(line.data(), std::ssize(line)) || line.front() == '\0') return {};
  if (line != first_line) throw InputError("this is no file of runs that this release can read");
  JournalScan scan;
  std::uint64_t offset = line.size();
  while (const auto frame = read_frame(journal, size - offset)) {
    if (hash_of(frame->content) != frame->checksum) break;
    Decoder decoder(frame->content);
    if (scan.stamp) {
      scan.entries.push_back({decoder.word(), offset});
    } else {
      scan.stamp = {decoder.word(), decoder.text()};
    }
    scan.whole_bytes = offset += frame_head + frame->content.size();
    if (offset >= size) break;
  }
  return scan;
}

Record read_journal_entry(std::istream& journal, std::uint64_t offset) {
  // A seek would drop the stream's buffer, and most reads are in order.
  if (journal.tellg() != static_cast<std::streamoff>(offset))
    journal.seekg(static_cast<std::streamoff>(offset));
  constexpr std::uint64_t longest = std::uint64_t{1} << 32;
  const auto frame = read_frame(journal, longest);
  if (!frame) throw InputError("a stored run can no longer be read");
  Decoder decoder(frame->content);
  decoder.word();
  Record record;
  record.rows.resize(decoder.count());
  for (std::vector<double>& row : record.rows) {
    row.resize(decoder.count());
    for (double& value : row) value = std::bit_cast<double>(decoder.word());
  }
  for (auto* texts : {&record.texts, &record.notes}) {
    texts->resize(decoder.count());
    for (std::string& text : *texts) text = decoder.text();
  }
  return record;
}

}  // namespace arguarena

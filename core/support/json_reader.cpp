#include "core/support/json_reader.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"

namespace arguarena {
namespace {

/// An iterator whose position is shared, since the parser does not tell its listener where it is.
struct SharedCursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char** position;

  reference operator*() const { return **position; }
  SharedCursor& operator++() {
    ++*position;
    return *this;
  }
  bool operator==(const SharedCursor& other) const { return *position == *other.position; }
};

/// The parser's account of a fault, with the remedy for those that people make by hand. `read` is
/// the start of the text, as far as the parser came.
std::string in_plain_words(std::string_view cause, std::string_view read, std::string_view text) {
  const auto says = [&](std::string_view words) { return cause.find(words) != cause.npos; };
  if (read.empty()) return "the file is empty";
  if ((says("unexpected '}'") || says("unexpected ']'")) &&
      trim(read.substr(0, read.size() - 1)).ends_with(',')) {
    return fmt::format("remove the comma before '{}'", read.back());
  }
  if (says("UTF-8")) return "this text is not UTF-8; save the file as UTF-8 text";
  if (says("after backslash") || says("'\\u' must be")) {
    return "a backslash starts no escape; in a path, write / or \\\\";
  }
  if (says("(LF)") || says("(CR)")) return "a quotation mark is not closed";
  if (!says("invalid literal")) return std::string(cause);
  // The parser stops within a word, or one letter after it.
  const std::string_view rest =
      text.substr(read.substr(0, read.size() - 1).find_last_of(" \t\r\n,:[{\"") + 1);
  return fmt::format("found {}; text goes in straight double quotes",
                     quote(rest.substr(0, rest.find_first_of("\r\n"))));
}

}  // namespace

/// Listens to nlohmann's event parser.
class JsonValue::Builder {
 public:
  using Json = nlohmann::json;

  Builder(const Input& input, const ElementHandler& handler)
      : input_(input), handler_(handler), cursor_(input.text().data()) {}

  JsonValue build() {
    const char* end = cursor_ + input_.text().size();
    Json::sax_parse(SharedCursor{&cursor_}, SharedCursor{&end}, this, Json::input_format_t::json,
                    /*strict=*/true, /*ignore_comments=*/true);
    return std::move(root_);
  }

  bool null() { return add(make(Kind::null, "null")); }
  bool boolean(bool value) { return add(make(Kind::boolean, value ? "true" : "false")); }
  bool number_integer(std::int64_t value) { return add(make(Kind::number, std::to_string(value))); }
  bool number_unsigned(std::uint64_t value) {
    return add(make(Kind::number, std::to_string(value)));
  }
  bool number_float(double /*value*/, std::string text) {
    // The lexer writes the C locale's decimal point.
    std::ranges::replace(text, ',', '.');
    return add(make(Kind::number, std::move(text)));
  }
  bool string(std::string& text) { return add(make(Kind::string, std::move(text))); }
  static bool binary(Json::binary_t& /*bytes*/) { return false; }
  bool start_array(std::size_t /*size*/) { return open(Kind::array); }
  bool start_object(std::size_t /*size*/) { return open(Kind::object); }
  bool end_array() { return close(); }
  bool end_object() {
    refuse_repeated_keys(open_.back());
    return close();
  }
  bool key(std::string& text) {
    key_ = std::move(text);
    return true;
  }

  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                   const Json::exception& error) {
    std::string_view cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash == std::string_view::npos ? cause.find("] ") + 2 : dash + 3);
    const std::string_view read(input_.text().begin(), cursor_);
    input_.fail(last_read(),
                "not valid JSON: " +
                    in_plain_words(cause.substr(0, cause.find("; last")), read, input_.text()));
  }

 private:
  const char* last_read() const { return std::max(cursor_, input_.text().data() + 1) - 1; }

  JsonValue make(Kind kind, std::string text) {
    JsonValue value;
    value.input_ = &input_;
    value.position_ = last_read();
    value.kind_ = kind;
    value.key_ = std::exchange(key_, {});
    value.text_ = std::move(text);
    return value;
  }

  bool open(Kind kind) {
    if (open_.size() == max_json_depth) {
      input_.fail(last_read(), fmt::format("nested deeper than the limit of {}", max_json_depth));
    }
    open_.push_back(make(kind, {}));
    return true;
  }

  bool close() {
    JsonValue value = std::move(open_.back());
    open_.pop_back();
    return add(std::move(value));
  }

  bool add(JsonValue value) {
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (handler_ && open_.size() == 2 && open_.back().kind_ == Kind::array) {
      handler_(open_.back().key_, value);
    } else {
      open_.back().children_.push_back(std::move(value));
    }
    return true;
  }

  void refuse_repeated_keys(const JsonValue& object) {
    keys_.clear();
    for (const JsonValue& member : object.children_) keys_.emplace_back(member.key_, &member);
    std::ranges::sort(keys_);
    for (std::size_t index = 1; index < keys_.size(); ++index) {
      const auto& [key, member] = keys_[index];
      if (key == keys_[index - 1].first) member->fail("the key " + quote(key) + " appears twice");
    }
  }

  const Input& input_;
  const ElementHandler& handler_;
  const char* cursor_;
  std::string key_;
  std::vector<JsonValue> open_;
  std::vector<std::pair<std::string_view, const JsonValue*>> keys_;
  JsonValue root_;
};

JsonValue JsonValue::parse(const Input& input, const ElementHandler& handler) {
  return Builder(input, handler).build();
}

void JsonValue::fail_as(const std::string& wanted) const {
  std::string found = text_;
  if (kind_ == Kind::string) found = "the text " + quote(text_);
  if (kind_ == Kind::array) found = "a list";
  if (kind_ == Kind::object) found = "an object";
  fail(fmt::format("{} must be {}, not {}", key_.empty() ? "this" : quote(key_), wanted, found));
}

bool JsonValue::boolean() const {
  if (kind_ != Kind::boolean) fail_as("true or false");
  return text_ == "true";
}

double JsonValue::number(double least, double most) const {
  const auto value = kind_ == Kind::number ? parse_number(text_) : std::nullopt;
  if (!value || *value < least || *value > most) fail_as(describe_range("a number", least, most));
  return *value;
}

std::uint64_t JsonValue::whole(std::uint64_t least, std::uint64_t most) const {
  const auto value = kind_ == Kind::number ? parse_whole(text_) : std::nullopt;
  if (!value || *value < least || *value > most) {
    fail_as(
        describe_range("a whole number", static_cast<double>(least), static_cast<double>(most)));
  }
  return *value;
}

const std::string& JsonValue::string() const {
  if (kind_ != Kind::string) fail_as("text in quotes");
  return text_;
}

const std::string& JsonValue::scalar() const {
  if (kind_ == Kind::null || kind_ == Kind::array || kind_ == Kind::object) {
    fail_as("text or a number");
  }
  return text_;
}

const std::vector<JsonValue>& JsonValue::elements() const {
  if (kind_ != Kind::array) fail_as("a list in [ ]");
  return children_;
}

const std::vector<JsonValue>& JsonValue::members() const {
  if (kind_ != Kind::object) fail_as("an object in { }");
  return children_;
}

const JsonValue* JsonValue::find(std::string_view key) const {
  const auto found = std::ranges::find(members(), key, &JsonValue::key_);
  return found == children_.end() ? nullptr : &*found;
}

const JsonValue& JsonValue::at(std::string_view key) const {
  const JsonValue* member = find(key);
  if (member == nullptr) fail("the key " + quote(key) + " is missing");
  return *member;
}

void JsonValue::allow_keys(const std::vector<std::string>& keys) const {
  for (const JsonValue& member : members()) {
    if (std::ranges::find(keys, member.key_) == keys.end()) {
      member.fail(unknown_name("key", member.key_, keys));
    }
  }
}

std::uint64_t JsonValue::format_version(std::uint64_t newest) const {
  // Hand-written files tend to leave the version out.
  const JsonValue* member = find("version");
  const std::uint64_t version = member == nullptr ? 1 : member->whole(1);
  if (version > newest) {
    member->fail(fmt::format("format version {} needs a newer arguarena; this one reads up to {}",
                             version, newest));
  }
  return version;
}

}  // namespace arguarena

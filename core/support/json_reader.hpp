#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/error.hpp"
#include "core/support/input.hpp"

namespace arguarena {

inline constexpr std::size_t max_json_depth = 200;

/// A value read from a JSON file. It knows where it stood, so each accessor can refuse it with the
/// file, line and cause. It must not outlive its Input.
class JsonValue {
 public:
  enum class Kind { null, boolean, number, string, array, object };

  /// Gets each element of an array that is a member of the root, with that member's key.
  using ElementHandler = std::function<void(const std::string& key, const JsonValue& element)>;

  /// Comments are allowed; a repeated key is not. Elements given to a handler are not kept, so a
  /// large file needs little memory.
  static JsonValue parse(const Input& input, const ElementHandler& handler = {});
  static JsonValue parse(const Input&& input, const ElementHandler& handler = {}) = delete;

  Kind kind() const { return kind_; }
  /// Its key in the enclosing object, if any.
  const std::string& key() const { return key_; }
  const char* position() const { return position_; }

  bool boolean() const;
  double number(double least = std::numeric_limits<double>::lowest(),
                double most = std::numeric_limits<double>::max()) const;
  std::uint64_t whole(std::uint64_t least = 0,
                      std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;
  const std::string& string() const;
  /// A string, or a number or boolean as it was written.
  const std::string& scalar() const;
  const std::vector<JsonValue>& elements() const;
  const std::vector<JsonValue>& members() const;

  /// An object's member, or null.
  const JsonValue* find(std::string_view key) const;
  const JsonValue& at(std::string_view key) const;
  /// Refuses an object with any other key.
  void allow_keys(const std::vector<std::string>& keys) const;
  /// The member "version" of a stored format, refused where a later release wrote it.
  std::uint64_t format_version(std::uint64_t newest) const;

  [[noreturn]] void fail(const std::string& cause) const { input_->fail(position_, cause); }

  /// Runs the work, and gives this value's file and line to an InputError that has none.
  template <class Work>
  auto blame(Work work) const {
    try {
      return work();
    } catch (const InputError& error) {
      if (error.names_file()) throw;
      fail(error.what());
    }
  }

 private:
  class Builder;

  [[noreturn]] void fail_as(const std::string& wanted) const;

  const Input* input_ = nullptr;
  const char* position_ = nullptr;
  Kind kind_ = Kind::null;
  std::string key_;
  std::string text_;
  std::vector<JsonValue> children_;
};

}  // namespace arguarena

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/parameter.hpp"

namespace arguarena {

/// Something that users choose by name: a game, an agent, a reward, a generator.
struct Entry {
  std::string name;
  std::string summary;
  std::vector<Parameter> parameters;
};

/// An entry with a checked value for each parameter. It is written NAME[:key=value,...].
class Spec {
 public:
  /// Starts from the defaults. The entry must outlive it, as those of a registry do.
  explicit Spec(const Entry& entry);

  const Entry& entry() const { return *entry_; }
  const std::string& name() const { return entry_->name; }

  /// Throws an InputError for an unknown key or a value that is not accepted.
  void set(std::string_view key, std::string_view value);
  /// Throws an InputError where a parameter without a default has no value.
  void check_complete() const;

  const std::string& text(std::string_view key) const { return values_[index_of(key)]; }
  double number(std::string_view key) const;
  std::uint64_t whole(std::string_view key) const;
  bool flag(std::string_view key) const { return text(key) == "true"; }

  /// With the values that differ from the defaults, as a label.
  std::string short_form() const { return written(false); }
  /// With every value, so that it means the same after a default changes.
  std::string full_form() const { return written(true); }

  bool operator==(const Spec&) const = default;

 private:
  std::size_t index_of(std::string_view key) const;
  std::string written(bool with_defaults) const;

  const Entry* entry_;
  std::vector<std::string> values_;
};

/// The entries of one kind. Help, config checks and the window's forms all read it.
class Catalogue {
 public:
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;

  const std::vector<Entry>& entries() const { return entries_; }
  std::vector<std::string> names() const;
  /// Ignores letter case. An unknown name gets an InputError with the valid ones.
  const Entry& find(std::string_view name) const;
  /// Reads NAME[:key=value,...]. A value that holds a comma goes in double quotes.
  Spec parse(std::string_view text) const;
  /// Each entry and its parameters, for --help.
  std::string help() const;

 protected:
  explicit Catalogue(std::string kind) : kind_(std::move(kind)) {}
  ~Catalogue() = default;

  void add(Entry entry) { entries_.push_back(std::move(entry)); }

 private:
  std::string kind_;
  std::vector<Entry> entries_;
};

/// A catalogue whose entries each carry a value, usually the function that makes the thing.
template <class Value>
class Registry : public Catalogue {
 public:
  struct Item {
    Entry entry;
    Value value;
  };

  /// The kind is the word for one entry in messages, such as "agent".
  Registry(std::string kind, std::vector<Item> items) : Catalogue(std::move(kind)) {
    for (Item& item : items) {
      add(std::move(item.entry));
      values_.push_back(std::move(item.value));
    }
  }

  const Value& operator[](std::string_view name) const {
    return values_[&find(name) - entries().data()];
  }
  const Value& operator[](const Spec& spec) const { return (*this)[spec.name()]; }

 private:
  std::vector<Value> values_;
};

}  // namespace arguarena

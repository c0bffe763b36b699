#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/aba/ground/framework.hpp"
#include "core/support/control.hpp"
#include "core/support/input.hpp"

namespace arguarena::aba {

/// Whether the file holds an assumption-based framework, and not an abstract one.
bool is_aba(const Input& input);

/// A framework as the user wrote it, in either syntax, ready to be asked.
struct Document {
  Framework framework;
  /// Such as "flies(tweety)" or "7".
  std::function<std::string(Atom)> name;
  /// The first rule whose head is an assumption, such as "votes.aba:3", and that assumption.
  std::optional<std::pair<std::string, Atom>> non_flat;
  Demands examples;
  std::vector<Atom> claims;
  /// What the user should hear about the way it was read.
  std::vector<std::string> notes;

  std::vector<std::string> names(std::span<const Atom> atoms) const;
  /// Throws an InputError with the first rule whose head is an assumption.
  void require_flat(std::string_view purpose) const;
};

struct Reading {
  /// Several files make one framework. One in ICCMA's syntax stands alone.
  std::vector<Input> files;
  std::optional<Input> examples;
  /// Atoms that will be asked about.
  std::vector<std::string> claims;
};

Document read_document(const Reading& reading, const Control& control = {});

}  // namespace arguarena::aba

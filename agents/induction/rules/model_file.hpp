#pragma once

#include <string>

#include "agents/induction/rules/model.hpp"

namespace arguarena::induction {

/// The stored form. It has names only, and its bytes do not depend on the order of the columns.
std::string model_json(const Model& model);

/// A stored model, read against a table. The model's dataset then holds every row of that table,
/// with its class where the table has that column.
struct AppliedModel {
  Model model;
  Table table;
};

/// Without word about the header, the table is taken to be like the one that was learnt from.
AppliedModel apply_model(const Input& model, const Input& data, std::optional<Header> header = {});

}  // namespace arguarena::induction

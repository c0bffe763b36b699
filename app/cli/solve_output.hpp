#pragma once

#include <optional>
#include <string>

#include "core/semantics/explanation.hpp"

namespace arguarena::cli {

/// How answers are written: as in ICCMA 2023, as in the competitions before it, or as JSON.
enum class AnswerStyle { witness_lines, brackets, json };

/// Prints the answer to one task.
class AnswerPrinter {
 public:
  AnswerPrinter(const Framework& framework, AnswerStyle style, std::string task)
      : framework_(framework), style_(style), task_(std::move(task)) {}

  void verdict(Argument argument, const Verdict& verdict, const Sentences& explanation) const;
  void extension(const std::optional<Extension>& extension) const;
  /// Prints each as it is found. A list that is cut short is not closed.
  void extensions(const Solver& solver) const;
  void count(const std::string& digits) const;

 private:
  void append(const Extension& extension, std::string& text) const;
  void print_json(const std::string& members) const;

  const Framework& framework_;
  AnswerStyle style_;
  std::string task_;
};

}  // namespace arguarena::cli

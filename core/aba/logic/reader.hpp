#pragma once

#include <string>
#include <vector>

#include "core/aba/logic/program.hpp"

namespace arguarena::aba {

inline constexpr std::size_t max_arity = 64;
inline constexpr std::size_t max_schema_body = 64;

/// Adds a file's rules, declarations and examples to the program.
void read_into(Program& program, const Input& input);
Program read_program(const std::vector<Input>& inputs);

/// Adds a file that holds examples, and refuses one that holds none.
void read_examples(Program& program, const Input& input);

/// Reads atoms without variables, such as "flies(tweety)", between commas. A predicate that the
/// program never names gets an InputError with those that it does.
std::vector<Pattern> read_claims(Program& program, const std::vector<std::string>& texts);

/// The text of files, one after another, and then a comment and more statements. Its first line
/// names the format's version.
std::string saved_text(const std::vector<Input>& files, std::string_view comment,
                       std::string_view statements);

}  // namespace arguarena::aba

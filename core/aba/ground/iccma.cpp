#include "core/aba/ground/iccma.hpp"

#include <fmt/core.h>

#include "core/formats/problem_line.hpp"

namespace arguarena::aba {
namespace {

constexpr ProblemLine header{"aba", "atom", max_iccma_atoms};

class Reader {
 public:
  explicit Reader(const Input& input) : input_(input), scanner_(input) {}

  IccmaFile read() && {
    made_of_.size = header.read(scanner_);
    for (scanner_.skip_gaps(); !scanner_.done(); scanner_.skip_gaps()) read_line();
    IccmaFile file{Framework(std::move(made_of_)), std::move(rule_positions_)};
    for (const auto& [atom, position] : contrary_lines_) {
      if (file.framework.is_assumption(atom)) continue;
      input_.fail(position, fmt::format("{0} gets a contrary, but no line 'a {0}' makes it an "
                                        "assumption",
                                        atom + 1));
    }
    for (const auto& [atom, position] : assumption_lines_) {
      if (!file.framework.contraries(atom).empty()) continue;
      input_.fail(
          position,
          fmt::format("the assumption {0} has no contrary; add a line 'c {0} ATOM'", atom + 1));
    }
    return file;
  }

 private:
  Atom take_atom() {
    constexpr std::size_t most_digits = 18;
    std::uint64_t number = 0;
    const std::string_view digits = scanner_.take_while([&](char letter) {
      if (is_digit(letter)) number = number * 10 + (letter - '0');
      return is_digit(letter);
    });
    if (digits.empty()) scanner_.fail_expecting("the number of an atom");
    if (digits.size() > most_digits || number < 1 || number > made_of_.size) {
      scanner_.fail(header.out_of_range(digits, made_of_.size));
    }
    return static_cast<Atom>(number - 1);
  }

  void read_line() {
    const Scanner line = scanner_;
    const std::string kind = lower_case(scanner_.take_word());
    if (kind != "a" && kind != "c" && kind != "r") {
      line.fail_expecting("'a ASSUMPTION', 'c ASSUMPTION CONTRARY' or 'r HEAD BODY...'");
    }
    atoms_.clear();
    for (scanner_.skip_blanks(); !scanner_.at_content_end(); scanner_.skip_blanks()) {
      atoms_.push_back(take_atom());
    }
    if (kind == "r") {
      if (atoms_.empty()) line.fail_expecting("a rule with a head, such as 'r 1 2 3'");
      made_of_.add_rule(atoms_[0], std::span(atoms_).subspan(1));
      rule_positions_.push_back(line.position());
    } else if (kind == "a") {
      if (atoms_.size() != 1) line.fail_expecting("one assumption, such as 'a 1'");
      made_of_.assumptions.push_back(atoms_[0]);
      assumption_lines_.emplace_back(atoms_[0], line.position());
    } else {
      if (atoms_.size() != 2) line.fail_expecting("an assumption and its contrary: 'c 1 2'");
      made_of_.contraries.emplace_back(atoms_[0], atoms_[1]);
      contrary_lines_.emplace_back(atoms_[0], line.position());
    }
  }

  const Input& input_;
  Scanner scanner_;
  Ingredients made_of_;
  std::vector<Atom> atoms_;
  std::vector<const char*> rule_positions_;
  std::vector<std::pair<Atom, const char*>> assumption_lines_;
  std::vector<std::pair<Atom, const char*>> contrary_lines_;
};

}  // namespace

bool has_iccma_header(const Input& input) {
  return header.starts(input);
}

IccmaFile read_iccma(const Input& input) {
  return Reader(input).read();
}

}  // namespace arguarena::aba

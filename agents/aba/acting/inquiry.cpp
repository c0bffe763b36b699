#include "agents/aba/acting/inquiry.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace arguarena::aba {
namespace {

using Columns = std::vector<std::size_t>;

/// The ways in which extensions differ on some claims and questions, one row for each.
class Worlds {
 public:
  /// The claims' literals come first.
  Worlds(Search& search, std::vector<Atom> atoms, std::size_t claims)
      : search_(search), atoms_(std::move(atoms)), listing_(search.add_variable()) {
    constexpr std::size_t most = 1024;
    complete_ = collect({listing_}, most);
    // Neighbouring rows are much alike, so a sample must be made to show both sides of each claim.
    for (std::size_t claim = 0; claim < claims && !complete_; ++claim) {
      const Literal literal = search.derives(atoms_[claim]);
      for (const Literal side : {literal, -literal}) collect({listing_, side}, most / claims + 1);
    }
    search.add(std::array{-listing_});
  }

  /// Whether some answers to the questions leave all remaining rows agreed on the claim.
  bool can_decide(std::size_t claim, const Columns& questions) const {
    std::map<std::string, int> outcomes;
    for (const Marks& row : rows_) outcomes[cells(row, questions)] |= 1 << row[claim];
    return !complete_ || std::ranges::any_of(outcomes, [](auto& each) { return each.second != 3; });
  }

  /// The entropy of the claims that remains once the questions are answered.
  double doubt(const Columns& claims, const Columns& questions) const {
    Columns both = claims;
    both.insert(both.end(), questions.begin(), questions.end());
    return entropy(both) - entropy(questions);
  }

 private:
  /// Says whether it found all.
  bool collect(const std::vector<Literal>& conditions, std::size_t most) {
    for (std::size_t count = 0; count < most; ++count) {
      if (!search_.solve(conditions)) return true;
      Marks& row = rows_.emplace_back();
      std::vector<Literal> differs{-listing_};
      for (const Atom atom : atoms_) {
        row.push_back(search_.derived()[atom]);
        differs.push_back(row.back() != 0 ? -search_.derives(atom) : search_.derives(atom));
      }
      search_.add(differs);
    }
    return false;
  }

  static std::string cells(const Marks& row, const Columns& columns) {
    std::string chosen;
    for (const std::size_t column : columns) chosen += static_cast<char>(row[column]);
    return chosen;
  }

  double entropy(const Columns& columns) const {
    std::map<std::string, double> counts;
    for (const Marks& row : rows_) ++counts[cells(row, columns)];
    double sum = 0;
    for (const auto& each : counts) {
      const double share = each.second / static_cast<double>(rows_.size());
      sum -= share * std::log2(share);
    }
    return sum;
  }

  Search& search_;
  std::vector<Atom> atoms_;
  Literal listing_;
  std::vector<Marks> rows_;
  bool complete_ = false;
};

std::optional<std::size_t> most_telling(const Worlds& worlds, const Columns& claims,
                                        Columns questions) {
  constexpr double noise = 1e-9;
  std::optional<std::size_t> best;
  double least = worlds.doubt(claims, {});
  for (const std::size_t question : questions) {
    const double doubt = worlds.doubt(claims, {question});
    if (doubt > least - noise) continue;
    least = doubt;
    best = question;
  }
  if (best) return best;
  // No answer tells anything alone. Take one of a set that does, and has none to spare.
  least = worlds.doubt(claims, questions);
  for (std::size_t index = questions.size(); index-- > 0;) {
    Columns fewer = questions;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
    if (worlds.doubt(claims, fewer) < least + noise) questions = std::move(fewer);
  }
  return questions.empty() ? std::nullopt : std::optional(questions[0]);
}

}  // namespace

Inquiry::Inquiry(const Framework& framework, const Demands& examples, std::vector<Atom> watched,
                 Control control)
    : examples_(examples),
      control_(std::move(control)),
      reduct_(framework),
      homes_(framework.size()) {
  std::ranges::copy(examples.atoms(), std::back_inserter(watched));
  for (Part& part : reduct_.pieces(watched)) {
    Piece& piece = pieces_.emplace_back(Piece{std::move(part)});
    piece.seen.resize(piece.part.origins.size());
    for (const Atom atom : piece.part.origins) homes_[atom] = &piece;
  }
}

Search& Inquiry::search_of(Piece& piece) {
  if (!piece.search) {
    piece.search = std::make_unique<Search>(piece.part.framework, Search::Sets::stable, control_);
    piece.search->require(piece.part.within(examples_));
  }
  return *piece.search;
}

Literal Inquiry::literal(Atom atom) {
  return search_of(*homes_[atom]).derives(*homes_[atom]->part.find(atom));
}

Truth Inquiry::status(Atom atom) {
  if (homes_[atom] == nullptr) return reduct_.truth(atom);
  Piece& piece = *homes_[atom];
  const auto remains = [&](bool holding) {
    if ((piece.seen[*piece.part.find(atom)] & (holding ? 2 : 1)) != 0) return true;
    if (!search_of(piece).solve(std::array{holding ? literal(atom) : -literal(atom)})) return false;
    for (const Atom each : piece.part.framework.atoms()) {
      piece.seen[each] |= 1 << piece.search->derived()[each];
    }
    return true;
  };
  if (!remains(true)) return Truth::no;
  return remains(false) ? Truth::open : Truth::yes;
}

void Inquiry::observe(Atom assumption, bool holds) {
  Piece& piece = *homes_[assumption];
  search_of(piece).add(std::array{holds ? literal(assumption) : -literal(assumption)});
  std::ranges::fill(piece.seen, 0);
}

std::optional<Inquiry::Choice> Inquiry::best_question(std::span<const Atom> claims,
                                                      std::span<const Atom> askable) {
  std::vector<const Piece*> tried;
  for (const Atom first : claims) {
    Piece* piece = homes_[first];
    if (status(first) != Truth::open || std::ranges::count(tried, piece) > 0) continue;
    tried.push_back(piece);
    std::vector<Atom> atoms;
    const auto add_open = [&](std::span<const Atom> some) {
      Columns columns;
      for (const Atom atom : some) {
        if (homes_[atom] != piece || status(atom) != Truth::open) continue;
        columns.push_back(atoms.size());
        atoms.push_back(*piece->part.find(atom));
      }
      return columns;
    };
    Columns undecided = add_open(claims);
    const Columns questions = add_open(askable);
    const Worlds worlds(search_of(*piece), atoms, undecided.size());
    std::erase_if(undecided, [&](auto claim) { return !worlds.can_decide(claim, questions); });
    const auto question = most_telling(worlds, undecided, questions);
    if (!question) continue;
    Choice choice{piece->part.origins[atoms[*question]]};
    for (const std::size_t claim : undecided) {
      choice.claims.push_back(piece->part.origins[atoms[claim]]);
    }
    return choice;
  }
  return std::nullopt;
}

}  // namespace arguarena::aba

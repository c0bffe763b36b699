#include "agents/aba/learning/trace.hpp"

#include <array>

#include "core/support/text.hpp"

namespace arguarena::aba {

std::string_view Transformation::name() const {
  constexpr std::array names{"rote learning", "folding", "assumption introduction", "subsumption"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string abridged(std::vector<std::string> texts, std::string_view separator) {
  constexpr std::size_t shown = 5;
  const std::size_t count = texts.size();
  if (count <= shown + 1) return join(texts, separator);
  texts.resize(shown);
  return join(texts, separator) + " and " + std::to_string(count - shown) + " more";
}

}  // namespace arguarena::aba

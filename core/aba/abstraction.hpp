#pragma once

#include "core/aba/document.hpp"
#include "core/framework/framework.hpp"

namespace arguarena::aba {

inline constexpr std::size_t max_abstract_arguments = 20'000;
inline constexpr std::size_t max_abstract_attacks = 10'000'000;

/// The abstract framework of a flat one. It has an argument for each claim and each minimal set of
/// assumptions that derives it. An argument attacks those that assume what its claim is contrary
/// to. Throws an InputError for a framework that is not flat, and past the limits.
arguarena::Framework abstract_framework(const Document& document, const Control& control = {});

}  // namespace arguarena::aba

#pragma once

#include "agents/induction/learners/learner.hpp"

namespace arguarena::induction {

/// Armengol and Plaza's INDIE, which learns feature terms from the bottom up.
std::unique_ptr<Learner> make_indie(const Spec& spec, const LearnerSetting& setting);

}  // namespace arguarena::induction

#pragma once

#include "agents/induction/learners/learner.hpp"

namespace arguarena::induction {

/// Clark and Niblett's CN2. Each rule of its list has the earlier bodies as exceptions, so their
/// order no longer matters.
std::unique_ptr<Learner> make_cn2(const Spec& spec, const LearnerSetting& setting);

}  // namespace arguarena::induction

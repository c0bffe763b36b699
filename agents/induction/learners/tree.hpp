#pragma once

#include "agents/induction/learners/learner.hpp"

namespace arguarena::induction {

/// Quinlan's ID3, with one rule for each leaf that has rows.
std::unique_ptr<Learner> make_id3(const Spec& spec, const LearnerSetting& setting);

/// A binary tree by gain ratio, which can be pruned as C4.5 prunes.
std::unique_ptr<Learner> make_tree(const Spec& spec, const LearnerSetting& setting);

}  // namespace arguarena::induction

#pragma once

#include <functional>

#include "agents/aba/acting/agent.hpp"
#include "core/support/registry.hpp"

namespace arguarena::aba {

/// Whoever the agent consults.
using Source = std::function<Answer(const Question&, const Control&)>;

/// `person` stands in for "human", whom only a front end can ask.
using SourceMaker = Source (*)(const Spec&, const Source& person);
const Registry<SourceMaker>& sources();

/// Reads "file:PATH", "human" or "exec:COMMAND", or NAME:key=value,... in full.
Source make_source(std::string_view text, const Source& person);

/// Says yes to the atoms that the file lists, and no to those of which it lists a contrary.
Source record_source(const Input& input);

/// Lets the agent ask until it has no more questions.
void consult(Agent& agent, const Source& source, const Control& control = {});

}  // namespace arguarena::aba

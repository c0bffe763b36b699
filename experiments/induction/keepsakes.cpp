#include "experiments/induction/keepsakes.hpp"

#include "agents/induction/methods/transcript.hpp"
#include "agents/induction/methods/verdict.hpp"
#include "agents/induction/rules/model_file.hpp"
#include "core/formats/framework_file.hpp"
#include "core/support/output.hpp"

namespace arguarena::induction {

std::vector<std::string> Keepsakes::files_and(const std::string& other) const {
  if (!framework.empty()) output_format(framework);
  return {model, rules, transcript, framework, other};
}

void Keepsakes::save(const Model& learnt, const Debate* debate) const {
  if (!model.empty()) write_file(model, model_json(learnt));
  if (!rules.empty()) write_file(rules, learnt.text());
  if (!transcript.empty()) write_file(transcript, induction::transcript(*debate));
  if (!framework.empty()) save_framework(debate_framework(*debate), framework);
}

}  // namespace arguarena::induction

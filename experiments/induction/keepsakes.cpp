#include "experiments/induction/keepsakes.hpp"

#include <set>

#include "agents/induction/methods/transcript.hpp"
#include "agents/induction/methods/verdict.hpp"
#include "agents/induction/rules/model_file.hpp"
#include "core/formats/framework_file.hpp"
#include "core/support/error.hpp"
#include "core/support/output.hpp"

namespace arguarena::induction {

void Keepsakes::check(const std::vector<std::string>& inputs,
                      const std::string& other_output) const {
  namespace fs = std::filesystem;
  std::error_code ignored;  // A path that cannot be resolved cannot be read or written either.
  std::set<fs::path> taken;
  for (const std::string& file : inputs) {
    if (!file.empty()) taken.insert(fs::weakly_canonical(fs::absolute(file), ignored));
  }
  for (const std::string& file : {model, rules, transcript, framework, other_output}) {
    if (file.empty()) continue;
    if (!fs::is_other(file, ignored) &&
        !taken.insert(fs::weakly_canonical(fs::absolute(file), ignored)).second) {
      throw InputError(file, 0, "this file is already an input or an output of the command");
    }
    check_writable(file);
  }
  if (!framework.empty()) output_format(framework);
}

void Keepsakes::save(const Model& learnt, const Debate* debate) const {
  if (!model.empty()) write_file(model, model_json(learnt));
  if (!rules.empty()) write_file(rules, learnt.text());
  if (!transcript.empty()) write_file(transcript, induction::transcript(*debate));
  if (!framework.empty()) save_framework(debate_framework(*debate), framework);
}

}  // namespace arguarena::induction

#include "app/cli/program.hpp"

#include "app/cli/commands.hpp"
#include "app/cli/reference/commands.hpp"

namespace arguarena::cli {

int run_program(int count, char** words) {
  Command program{"arguarena", "A testbed for argumentation between agents"};
  program.subcommands = {
      run_command(),      report_command(),  schema_command(),     train_command(),
      play_command(),     analyse_command(), tournament_command(), suite_command(),
      generate_command(), convert_command(), solve_command(),      draw_command(),
      induce_command(),   predict_command(), peer_command(),       aba_command(),
      prob_command(),     neural_command(),
  };
  add_reference_commands(program);
  return run_command_line(program, with_competition_words(words[0], {words + 1, words + count}));
}

}  // namespace arguarena::cli

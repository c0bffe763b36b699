#pragma once

#include "app/cli/command.hpp"

namespace arguarena::cli {

Command run_command();
Command report_command();
Command schema_command();
Command train_command();
Command play_command();
Command analyse_command();
Command tournament_command();
Command suite_command();
Command generate_command();
Command convert_command();
Command solve_command();
Command draw_command();
Command aba_command();
Command induce_command();
Command predict_command();
Command peer_command();

/// Turns a call by the competition's conventions into ours: the program arguarena-iccma stands for
/// "solve", and -fo for --format.
std::vector<std::string> with_competition_words(std::string_view program,
                                                std::vector<std::string> arguments);
Command prob_command();
Command neural_command();

}  // namespace arguarena::cli

#pragma once

#include "app/cli/command.hpp"

namespace arguarena::cli {

Command run_command();
Command train_command();
Command play_command();
Command analyse_command();
Command tournament_command();
Command suite_command();
Command generate_command();
Command convert_command();
Command draw_command();
Command induce_command();
Command predict_command();

}  // namespace arguarena::cli

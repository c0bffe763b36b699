#pragma once

#include "app/cli/command.hpp"

namespace arguarena::cli {

Command generate_command();
Command convert_command();
Command draw_command();
Command induce_command();
Command predict_command();

}  // namespace arguarena::cli

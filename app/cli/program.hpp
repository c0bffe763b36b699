#pragma once

namespace arguarena::cli {

/// The whole command line. It takes the arguments of main, and gives the exit status.
int run_program(int count, char** words);

}  // namespace arguarena::cli

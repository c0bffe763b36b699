#include "app/cli/program.hpp"

int main(int count, char** words) {
  return arguarena::cli::run_program(count, words);
}

#include "app/cli/commands.h"

int main(int argc, char** argv) {
    return replab::cli::run_command_line(argc, argv);
}

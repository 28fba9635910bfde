#include "app/cli/commands.h"
#include "app/gui/platform.h"

int main(int argc, char** argv) {
    replab::Platform::note_program(argv[0]);
    return replab::cli::run_command_line(argc, argv);
}

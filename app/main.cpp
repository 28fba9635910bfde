#include "app/cli/commands.h"
#include "app/gui/platform.h"
#include "app/system/terminal.h"

int main(int argc, char** argv) {
    replab::join_terminal();
    replab::Platform::note_program(argv[0]);
    return replab::cli::run_command_line(replab::typed_words({argv, argv + argc}));
}

// Checks the invariants over many generated scenarios. Usage: replab_storms [COUNT [FIRST_SEED]]

#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>

#include "tests/support/storm.h"

int main(int argc, char** argv) try {
    using namespace replab;
    const int count = argc > 1 ? std::stoi(argv[1]) : 10'000;
    const int first = argc > 2 ? std::stoi(argv[2]) : 1;
    int failed = 0;
    int stopped = 0;
    for (int seed = first; seed < first + count; ++seed) {
        // Ahead of the run, since a sanitizer ends the program.
        fmt::print(stderr, "\rSeed {} ", seed);
        const Storm storm{static_cast<Seed>(seed)};
        try {
            stopped += storm.check() ? 0 : 1;
        } catch (const std::exception& broken) {
            fmt::print("FAILED: {}\n{}\n", broken.what(), storm.text());
            std::fflush(stdout);
            ++failed;
        }
    }
    fmt::print("\n{} scenarios: {} failed, and {} were stopped at a stated limit\n", count, failed, stopped);
    return failed == 0 ? 0 : 1;
} catch (const std::exception&) {
    std::fputs("usage: replab_storms [COUNT [FIRST_SEED]]\n", stderr);
    return 2;
}

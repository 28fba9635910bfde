#include "sim/base/vector_registers.h"

namespace replab {

#if defined(__GNUC__) && defined(__x86_64__)

namespace {

[[gnu::target("avx"), gnu::noinline]] void zero_upper_halves() {
    __builtin_ia32_vzeroupper();
}

}  // namespace

void clear_upper_vector_registers() {
    if (__builtin_cpu_supports("avx")) zero_upper_halves();
}

#else

void clear_upper_vector_registers() {}

#endif

}  // namespace replab

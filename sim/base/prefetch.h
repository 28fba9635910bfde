#pragma once

#include "sim/base/always_inline.h"

namespace replab {

// Asks for memory that is about to be read. GCC drops a call that does nothing else, unless it is inlined
// first.
REPLAB_ALWAYS_INLINE void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
#endif
}

}  // namespace replab

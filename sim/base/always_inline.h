#pragma once

// For the few functions that run for every actor on every connection, where a call costs as much as the work.
#if defined(_MSC_VER)
#define REPLAB_ALWAYS_INLINE __forceinline
#else
#define REPLAB_ALWAYS_INLINE [[gnu::always_inline]] inline
#endif

#pragma once

#include <cstddef>
#include <span>

namespace replab {

// Asks for memory that a loop is about to walk. With many clients, none of one client's data is in the cache
// when its turn comes.
template <class Cells>
void prefetch([[maybe_unused]] const Cells& cells) {
#if defined(__GNUC__)
    constexpr std::size_t cache_line = 64;
    const std::span<const std::byte> bytes = std::as_bytes(std::span{cells});
    for (std::size_t at = 0; at < bytes.size(); at += cache_line) __builtin_prefetch(&bytes[at]);
#endif
}

}  // namespace replab

#pragma once

#include <cstddef>
#include <iterator>
#include <span>

namespace replab {

// A hint that all of it is about to be used. A full server's tables outgrow the cache, and asking for a
// client's rows together is far quicker than waiting for each in turn.
template <class Contiguous>
void prefetch([[maybe_unused]] const Contiguous& elements) {
#ifdef __GNUC__
    constexpr std::size_t cache_line = 64;
    const auto bytes = std::as_bytes(std::span{elements});
    for (std::size_t at = 0; at < bytes.size(); at += cache_line) __builtin_prefetch(&bytes[at]);
#endif
}

}  // namespace replab

#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "sim/base/ids.h"

namespace replab {

// A set of small indices, a bit for each.
class IndexSet {
public:
    // The other functions take only indices that there is room for.
    void make_room_for(int index) { words_.resize(std::max<std::size_t>(words_.size(), word_of(index) + 1)); }

    void insert(int index) { words_[word_of(index)] |= bit_of(index); }
    void clear() { std::ranges::fill(words_, 0); }

    // Leaves out what there is no room for.
    void insert_all(const IndexSet& other) {
        for (std::size_t word = 0; word < std::min(words_.size(), other.words_.size()); ++word)
            words_[word] |= other.words_[word];
    }

    // Of those that are also in `among`, in order, keeps the ones for which `keeps` is true.
    template <class Keeps>
    void sift(const IndexSet& among, Keeps keeps) {
        for (int word = 0; word < std::min(size_of(words_), size_of(among.words_)); ++word) {
            Word dropped = 0;
            for (Word left = words_[word] & among.words_[word]; left != 0; left &= left - 1) {
                const int bit = std::countr_zero(left);
                dropped |= Word{!keeps(word * word_bits + bit)} << bit;
            }
            words_[word] &= ~dropped;
        }
    }

private:
    using Word = std::uint64_t;
    static constexpr int word_bits = 64;

    static std::size_t word_of(std::size_t index) { return index / word_bits; }
    static Word bit_of(std::size_t index) { return Word{1} << (index % word_bits); }

    std::vector<Word> words_;
};

}  // namespace replab

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "sim/base/always_inline.h"
#include "sim/base/ids.h"

namespace replab {

// A set of small indices, a bit for each. The first 128 lie in the set itself: that covers every pawn, and a
// frame reads dozens of these for each client.
class IndexSet {
public:
    using Word = std::uint64_t;
    static constexpr int word_bits = 64;

    REPLAB_ALWAYS_INLINE void insert(int index) { word_to_write(word_of(index)) |= bit_of(index); }
    void insert_pawn(ActorId pawn) { first_[word_of(pawn)] |= bit_of(pawn); }
    REPLAB_ALWAYS_INLINE void erase(int index) {
        if (word_of(index) < words()) word_to_write(word_of(index)) &= ~bit_of(index);
    }
    void set(int index, bool is_in) { is_in ? insert(index) : erase(index); }
    void clear() {
        first_ = {};
        std::ranges::fill(rest_, 0);
    }
    void insert_all(const IndexSet& other) {
        for (int at = 0; at < first_words; ++at) first_[at] |= other.first_[at];
        for (int at = size_of(other.rest_) - 1; at >= 0; --at)
            word_to_write(first_words + at) |= other.rest_[at];
    }

    [[nodiscard]] REPLAB_ALWAYS_INLINE bool contains(int index) const {
        return (word(word_of(index)) & bit_of(index)) != 0;
    }

    // For combining several sets, 64 indices at a time.
    [[nodiscard]] REPLAB_ALWAYS_INLINE Word word(int at) const {
        if (at < first_words) return first_[at];
        return at < words() ? rest_[at - first_words] : 0;
    }
    void set_word(int at, Word word) { word_to_write(at) = word; }
    template <class Visit>
    static void for_each_in(Word word, int at, Visit visit) {
        for (; word != 0; word &= word - 1) visit(at * word_bits + std::countr_zero(word));
    }

    // In order. `visit` may erase the index that it is given.
    template <class Visit>
    void for_each(Visit visit) const {
        for (int at = 0; at < words(); ++at) for_each_in(word(at), at, visit);
    }

    // The same, from `first` up to `end`.
    template <class Visit>
    void for_each_between(int first, int end, Visit visit) const {
        for (int at = word_of(first); at * word_bits < end; ++at) {
            const Word from_first = at == word_of(first) ? ~(bit_of(first) - 1) : ~Word{};
            const Word before_end = at == word_of(end) ? bit_of(end) - 1 : ~Word{};
            for_each_in(word(at) & from_first & before_end, at, visit);
        }
    }

    // Calls `visit(first, end)` for indices that follow on without a gap. A word's end is a gap.
    template <class Visit>
    void for_each_range(Visit visit) const {
        for (int at = 0; at < words(); ++at) {
            for (Word left = word(at); left != 0;) {
                const int first = std::countr_zero(left);
                const int end = first + std::countr_one(left >> first);
                visit(at * word_bits + first, at * word_bits + end);
                left &= left + bit_of(first);
            }
        }
    }

    // Keeps those that are also in `among`, and for which `keeps` is true. False if none is left.
    template <class Keeps>
    bool sift(const IndexSet& among, Keeps keeps) {
        Word any = 0;
        for (int at = 0; at < words(); ++at) {
            Word kept = 0;
            for_each_in(word(at) & among.word(at), at,
                        [&](int index) { kept |= keeps(index) ? bit_of(index) : 0; });
            any |= word_to_write(at) = kept;
        }
        return any != 0;
    }

private:
    static constexpr int first_words = max_players / word_bits;

    static int word_of(unsigned index) { return static_cast<int>(index / word_bits); }
    static Word bit_of(unsigned index) { return Word{1} << (index % word_bits); }

    [[nodiscard]] int words() const { return first_words + size_of(rest_); }
    REPLAB_ALWAYS_INLINE Word& word_to_write(int at) {
        if (at < first_words) return first_[at];
        if (at >= words()) rest_.resize(at + 1 - first_words);
        return rest_[at - first_words];
    }

    std::array<Word, first_words> first_{};
    std::vector<Word> rest_;
};

}  // namespace replab

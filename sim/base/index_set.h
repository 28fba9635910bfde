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
    using Word = std::uint64_t;
    static constexpr int word_bits = 64;

    void insert(int index) {
        if (word_of(index) >= words_.size()) words_.resize(word_of(index) + 1);
        words_[word_of(index)] |= bit_of(index);
    }
    void erase(int index) {
        if (word_of(index) < words_.size()) words_[word_of(index)] &= ~bit_of(index);
    }
    void set(int index, bool is_in) { is_in ? insert(index) : erase(index); }
    void clear() { std::ranges::fill(words_, 0); }

    void insert_all(const IndexSet& other) {
        if (other.words_.size() > words_.size()) words_.resize(other.words_.size());
        for (std::size_t word = 0; word < other.words_.size(); ++word) words_[word] |= other.words_[word];
    }

    [[nodiscard]] bool contains(int index) const {
        return word_of(index) < words_.size() && (words_[word_of(index)] & bit_of(index)) != 0;
    }

    // For combining several sets, 64 indices at a time.
    [[nodiscard]] Word word(int at) const { return at < size_of(words_) ? words_[at] : 0; }
    void set_word(int at, Word word) {
        if (at >= size_of(words_)) words_.resize(at + 1);
        words_[at] = word;
    }
    template <class Visit>
    static void for_each_in(Word word, int at, Visit visit) {
        for (; word != 0; word &= word - 1) visit(at * word_bits + std::countr_zero(word));
    }

    // In order. `visit` may erase the index that it is given.
    template <class Visit>
    void for_each(Visit visit) const {
        for (int at = 0; at < size_of(words_); ++at) for_each_in(words_[at], at, visit);
    }

    // Keeps those that are also in `among`, and for which `keeps` is true. False if none is left.
    template <class Keeps>
    bool sift(const IndexSet& among, Keeps keeps) {
        Word any = 0;
        for (int at = 0; at < size_of(words_); ++at) {
            Word kept = 0;
            for_each_in(words_[at] & among.word(at), at,
                        [&](int index) { kept |= keeps(index) ? bit_of(index) : 0; });
            any |= words_[at] = kept;
        }
        return any != 0;
    }

private:
    static std::size_t word_of(std::size_t index) { return index / word_bits; }
    static Word bit_of(std::size_t index) { return Word{1} << (index % word_bits); }

    std::vector<Word> words_;
};

}  // namespace replab

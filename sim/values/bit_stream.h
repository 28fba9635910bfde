#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace replab {

// Room for one value, written and read least significant bit first.
class BitStream {
public:
    void write(std::uint64_t bits, int count);
    std::uint64_t read(int count);

    [[nodiscard]] int size() const { return written_; }
    [[nodiscard]] BitStream rewound() const;
    [[nodiscard]] std::string hex() const;

private:
    static constexpr int word_bits = 64;

    static std::uint64_t lowest(std::uint64_t bits, int count) {
        return count == word_bits ? bits : bits & ((std::uint64_t{1} << count) - 1);
    }

    std::array<std::uint64_t, 5> words_{};  // the longest value is 199 bits
    int written_ = 0;
    int read_ = 0;
};

// Takes a BitStream's place where only the size is wanted.
struct BitCount {
    void write(std::uint64_t /*bits*/, int count) { size += count; }

    int size = 0;
};

inline void BitStream::write(std::uint64_t bits, int count) {
    const int word = written_ / word_bits;
    const int offset = written_ % word_bits;
    bits = lowest(bits, count);
    words_.at(word) |= bits << offset;
    if (offset + count > word_bits) words_.at(word + 1) |= bits >> (word_bits - offset);
    written_ += count;
}

inline std::uint64_t BitStream::read(int count) {
    const int word = read_ / word_bits;
    const int offset = read_ % word_bits;
    std::uint64_t bits = words_.at(word) >> offset;
    if (offset + count > word_bits) bits |= words_.at(word + 1) << (word_bits - offset);
    read_ += count;
    return lowest(bits, count);
}

}  // namespace replab

#include "sim/net/bits.h"

#include <fmt/core.h>

#include "sim/base/units.h"

namespace replab {
namespace {

constexpr int word_bits = 64;

std::uint64_t lowest(std::uint64_t bits, int count) {
    return count == word_bits ? bits : bits & ((std::uint64_t{1} << count) - 1);
}

}  // namespace

void BitStream::write(std::uint64_t bits, int count) {
    const int word = written_ / word_bits;
    const int offset = written_ % word_bits;
    bits = lowest(bits, count);
    words_.at(word) |= bits << offset;
    if (offset + count > word_bits) words_.at(word + 1) |= bits >> (word_bits - offset);
    written_ += count;
}

std::uint64_t BitStream::read(int count) {
    const int word = read_ / word_bits;
    const int offset = read_ % word_bits;
    std::uint64_t bits = words_.at(word) >> offset;
    if (offset + count > word_bits) bits |= words_.at(word + 1) << (word_bits - offset);
    read_ += count;
    return lowest(bits, count);
}

void BitStream::write_bounded(std::uint64_t value, std::uint64_t limit) {
    for (std::uint64_t weight = 1; (value & (weight - 1)) + weight < limit; weight *= 2) {
        write((value & weight) != 0 ? 1 : 0, 1);
    }
}

std::uint64_t BitStream::read_bounded(std::uint64_t limit) {
    std::uint64_t value = 0;
    for (std::uint64_t weight = 1; value + weight < limit; weight *= 2) value += read(1) * weight;
    return value;
}

BitStream BitStream::rewound() const {
    BitStream copy = *this;
    copy.read_ = 0;
    return copy;
}

std::string BitStream::hex() const {
    BitStream copy = rewound();
    std::string text;
    for (int byte = 0; byte < bytes_for(written_); ++byte) text += fmt::format("{:02X}", copy.read(8));
    return text;
}

}  // namespace replab

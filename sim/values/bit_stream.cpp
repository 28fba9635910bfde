#include "sim/values/bit_stream.h"

#include <fmt/core.h>

#include "sim/base/units.h"

namespace replab {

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

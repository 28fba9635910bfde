#include "sim/values/bit_stream.h"

#include <fmt/core.h>

#include "sim/base/units.h"

namespace replab {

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

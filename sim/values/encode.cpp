#include "sim/values/encode.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/values/quantize.h"

namespace replab {
namespace {

// What a variable of that type would hold. Integers wrap.
double stored(ValueType type, double number) {
    const auto whole = static_cast<std::int64_t>(std::clamp(number, -0x1p62, 0x1p62));
    switch (type) {
        case ValueType::boolean: return number != 0 ? 1 : 0;
        case ValueType::uint8: return static_cast<std::uint8_t>(whole);
        case ValueType::int32: return static_cast<std::int32_t>(whole);
        default: return static_cast<float>(std::clamp(number, -1e38, 1e38));
    }
}

Encoded encode_movement(const Value& value, VectorFormat format) {
    Encoded encoded;
    encoded.value.vector = add_vector(encoded, value.vector, ValueType::net_quantize_100, format);
    encoded.value.second =
        add_vector(encoded, {value.second.x, value.second.y, 0}, ValueType::net_quantize, format).flat();
    BitCount rotation;
    encoded.value.number = send_rotator(rotation, {0, value.number, 0}, byte_rotator_bits).y;
    encoded.bits += rotation.size;
    return encoded;
}

}  // namespace

int scalar_bits(ValueType type) {
    if (type == ValueType::boolean) return 1;
    return type == ValueType::uint8 ? 8 : 32;
}

Vec3 add_vector(Encoded& encoded, const Vec3& vector, ValueType type, VectorFormat format) {
    BitCount stream;
    const Vec3 received = send_vector(stream, vector, type, format);
    encoded.bits += stream.size;
    return received;
}

double rounding_between(const Vec3& sent, const Vec3& received) {
    return std::max(
        {std::abs(sent.x - received.x), std::abs(sent.y - received.y), std::abs(sent.z - received.z)});
}

Encoded encode(ValueType type, const Value& value, VectorFormat format) {
    if (type == ValueType::movement) return encode_movement(value, format);
    if (type == ValueType::datum) return {value};
    if (!has_three_components(type)) return {{.number = stored(type, value.number)}, scalar_bits(type)};
    Encoded encoded;
    encoded.value.vector = add_vector(encoded, value.vector, type, format);
    return encoded;
}

}  // namespace replab

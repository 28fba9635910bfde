#pragma once

// The wire formats of vectors and rotators.
//
//   ue4 packed   [k-1: bounded by max bits] 3 × [component + 2^k: k+1 bits]
//   ue5 packed   [n: 6 bits][scaled: 1 bit] 3 × [component: n bits, two's complement]; n = 0: three doubles
//   normal       3 × [round(v × 32767) + 32768: 16 bits]
//   rotator      3 × [non-zero: 1 bit][angle: 8 or 16 bits, when non-zero]

#include "sim/base/vector.h"
#include "sim/values/bit_stream.h"
#include "sim/values/value.h"

namespace replab {

struct Packing {
    int scale = 1;
    int ue4_max_bits = 20;
};

inline constexpr int byte_rotator_bits = 8;
inline constexpr int short_rotator_bits = 16;

// Each writes a value to the stream and reads it back: the result is what the receiver gets.
Vec3 send_packed(BitStream& stream, const Vec3& vector, Packing packing, VectorFormat format);
Vec3 send_rotator(BitStream& stream, const Vec3& degrees, int axis_bits);
double send_normal_component(BitStream& stream, double component);

// Any type with three components.
Vec3 send_vector(BitStream& stream, const Vec3& vector, ValueType type, VectorFormat format);

// How many of a vector's `bits` come ahead of its three components.
int header_bits_of(int bits, ValueType type, VectorFormat format);

}  // namespace replab

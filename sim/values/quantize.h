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

// Each writes a value to a BitStream or a BitCount, and gives what those bits mean to the receiver.
template <class Stream>
Vec3 send_packed(Stream& stream, const Vec3& vector, Packing packing, VectorFormat format);
template <class Stream>
Vec3 send_rotator(Stream& stream, const Vec3& degrees, int axis_bits);
template <class Stream>
double send_normal_component(Stream& stream, double component);

// Any type with three components.
template <class Stream>
Vec3 send_vector(Stream& stream, const Vec3& vector, ValueType type, VectorFormat format);

// How many of a vector's `bits` come ahead of its three components.
int header_bits_of(int bits, ValueType type, VectorFormat format);

}  // namespace replab

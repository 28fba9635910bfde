#pragma once

#include "sim/values/value.h"

namespace replab {

// A value as its receiver will see it, and what it costs to send.
struct Encoded {
    Value value{};
    int bits = 0;
};

// The most that a component differs.
double rounding_between(const Vec3& sent, const Vec3& received);

Encoded encode(ValueType type, const Value& value, VectorFormat format);

// The parts of a call's arguments. A vector adds its bits to `encoded`, and gives what the receiver gets.
int scalar_bits(ValueType type);
Vec3 add_vector(Encoded& encoded, const Vec3& vector, ValueType type, VectorFormat format);

}  // namespace replab

#pragma once

#include "sim/scenario/declarations.h"
#include "sim/scenario/engine_settings.h"

namespace replab {

// A value as its receiver will see it, and what it costs to send.
struct Encoded {
    Value value{};
    int bits = 0;
};

// The most that a component differs.
double rounding_between(const Vec3& sent, const Vec3& received);

Encoded encode_property(ValueType type, const Value& value, VectorFormat format);
Encoded encode_arguments(const RpcDecl& rpc, const Value& arguments, VectorFormat format);

}  // namespace replab

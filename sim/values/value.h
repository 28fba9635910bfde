#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "sim/base/vector.h"

namespace replab {

enum class ValueType : std::uint8_t {
    vector,
    net_quantize,
    net_quantize_10,
    net_quantize_100,
    net_quantize_normal,
    rotator,
    boolean,
    uint8,
    int32,
    float32,
    movement,  // built-in properties only
    datum,     // any other type of a lesson's code: the Value only sums it up
};

// Unreal's names, in the order of ValueType.
inline constexpr std::array<std::string_view, 12> value_type_names{"FVector",
                                                                   "FVector_NetQuantize",
                                                                   "FVector_NetQuantize10",
                                                                   "FVector_NetQuantize100",
                                                                   "FVector_NetQuantizeNormal",
                                                                   "FRotator",
                                                                   "bool",
                                                                   "uint8",
                                                                   "int32",
                                                                   "float",
                                                                   "FRepMovement",
                                                                   "as declared"};
inline constexpr int vector_type_count = 5;
inline constexpr int declarable_type_count = 10;

// How vectors are written, which changed between engine versions.
enum class VectorFormat : std::uint8_t { ue4, ue5 };

constexpr std::string_view name_of(ValueType type) {
    return value_type_names.at(static_cast<std::size_t>(type));
}

constexpr bool is_vector(ValueType type) {
    return type <= ValueType::net_quantize_normal;
}

constexpr bool has_three_components(ValueType type) {
    return type <= ValueType::rotator;
}

constexpr bool is_scalar(ValueType type) {
    return !has_three_components(type) && type < ValueType::movement;
}

// The arena is flat; every position on the wire has this height.
inline constexpr double standing_height = 90;

constexpr Vec3 standing_at(Vec2 position) {
    return {position.x, position.y, standing_height};
}

// A property's value or a call's arguments. One fixed shape keeps packets flat and copyable.
struct Value {
    Vec3 vector{};         // the first vector or rotator
    Vec2 second{};         // the second vector: a velocity or a direction
    double number = 0;     // a scalar, or a yaw
    std::int64_t tag = 0;  // what a built-in call packs: flags, a move's stamp

    friend bool operator==(const Value&, const Value&) = default;
};

std::string value_text(ValueType type, const Value& value);

}  // namespace replab

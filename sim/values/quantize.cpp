#include "sim/values/quantize.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace replab {
namespace {

using Integers = std::array<std::int64_t, 3>;

template <class Function>
Vec3 each_component(const Vec3& vector, Function function) {
    return {function(vector.x), function(vector.y), function(vector.z)};  // braces keep the order
}

float narrowed(double value) {
    constexpr double limit = std::numeric_limits<float>::max();
    return static_cast<float>(std::clamp(value, -limit, limit));
}

// As std::llround, for less than 2^62. The library's is a slow call, and this runs for every vector sent.
std::int64_t nearest(double value) {
    const auto whole = static_cast<std::int64_t>(value);
    const double rest = value - static_cast<double>(whole);
    return whole + (rest >= 0.5 ? 1 : 0) - (rest <= -0.5 ? 1 : 0);
}

int bit_length(std::int64_t magnitude) {
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(magnitude)));
}

template <class Stream>
Vec3 send_doubles(Stream& stream, const Vec3& vector) {
    return each_component(vector, [&](double component) {
        stream.write(std::bit_cast<std::uint64_t>(component), 64);
        return component;
    });
}

template <class Stream>
Vec3 send_floats(Stream& stream, const Vec3& vector) {
    return each_component(vector, [&](double component) -> double {
        stream.write(std::bit_cast<std::uint32_t>(narrowed(component)), 32);
        return narrowed(component);
    });
}

// An integer below `limit`, in only as many bits as could still change it.
template <class Stream>
void write_bounded(Stream& stream, std::uint64_t value, std::uint64_t limit) {
    for (std::uint64_t weight = 1; (value & (weight - 1)) + weight < limit; weight *= 2)
        stream.write((value & weight) != 0 ? 1 : 0, 1);
}

template <class Stream>
Vec3 send_ue4(Stream& stream, const Vec3& vector, Packing packing) {
    const auto rounded = [&](double component) {
        const double scaled = narrowed(component) * static_cast<float>(packing.scale);
        return static_cast<std::int64_t>(std::floor(std::clamp(scaled, -0x1p40, 0x1p40) + 0.5));
    };
    const Integers values{rounded(vector.x), rounded(vector.y), rounded(vector.z)};
    const std::int64_t largest = std::max({std::abs(values[0]), std::abs(values[1]), std::abs(values[2])});
    const int width = std::clamp(bit_length(largest), 1, packing.ue4_max_bits);
    const std::int64_t bias = std::int64_t{1} << width;
    write_bounded(stream, width - 1, packing.ue4_max_bits);
    const auto send = [&](std::int64_t value) {
        const std::int64_t clamped = std::clamp(value, -bias, bias - 1);
        stream.write(clamped + bias, width + 1);
        return static_cast<double>(clamped) / packing.scale;
    };
    return {send(values[0]), send(values[1]), send(values[2])};
}

constexpr int ue5_header_bits = 7;
constexpr int ue5_scaled_flag = 64;

template <class Stream>
Vec3 send_ue5(Stream& stream, const Vec3& vector, int scale) {
    const Vec3 scaled = each_component(vector, [&](double component) { return component * scale; });
    if (std::max({std::abs(scaled.x), std::abs(scaled.y), std::abs(scaled.z)}) >= 0x1p62) {
        stream.write(ue5_scaled_flag, ue5_header_bits);
        return send_doubles(stream, vector);
    }
    const Integers values{nearest(scaled.x), nearest(scaled.y), nearest(scaled.z)};
    int widest = 1;
    for (const std::int64_t value : values)
        widest = std::max(widest, bit_length(value < 0 ? ~value : value) + 1);
    stream.write(widest + ue5_scaled_flag, ue5_header_bits);
    const auto send = [&](std::int64_t value) {
        stream.write(value, widest);
        return static_cast<double>(value) / scale;
    };
    return {send(values[0]), send(values[1]), send(values[2])};
}

}  // namespace

template <class Stream>
Vec3 send_packed(Stream& stream, const Vec3& vector, Packing packing, VectorFormat format) {
    if (format == VectorFormat::ue5) return send_ue5(stream, vector, packing.scale);
    return send_ue4(stream, vector, packing);
}

template <class Stream>
Vec3 send_rotator(Stream& stream, const Vec3& degrees, int axis_bits) {
    const int steps = 1 << axis_bits;
    return each_component(degrees, [&](double angle) {
        const std::int64_t step =
            nearest((std::abs(angle) < 360 ? angle : std::fmod(angle, 360)) * steps / 360) & (steps - 1);
        stream.write(step != 0 ? 1 : 0, 1);
        if (step != 0) stream.write(step, axis_bits);
        return static_cast<double>(step) * 360 / steps;
    });
}

template <class Stream>
double send_normal_component(Stream& stream, double component) {
    constexpr double scale = 32767;
    constexpr int bias = 32768;
    const std::int64_t steps = nearest(std::clamp(component * scale, -scale - 1, scale));
    stream.write(steps + bias, 16);
    return static_cast<double>(steps) / scale;
}

template <class Stream>
Vec3 send_vector(Stream& stream, const Vec3& vector, ValueType type, VectorFormat format) {
    switch (type) {
        case ValueType::net_quantize: return send_packed(stream, vector, {1, 20}, format);
        case ValueType::net_quantize_10: return send_packed(stream, vector, {10, 24}, format);
        case ValueType::net_quantize_100: return send_packed(stream, vector, {100, 30}, format);
        case ValueType::net_quantize_normal:
            return each_component(vector, [&](double part) { return send_normal_component(stream, part); });
        case ValueType::rotator: return send_rotator(stream, vector, short_rotator_bits);
        default:
            return format == VectorFormat::ue4 ? send_floats(stream, vector) : send_doubles(stream, vector);
    }
}

int header_bits_of(int bits, ValueType type, VectorFormat format) {
    if (type == ValueType::vector || type == ValueType::net_quantize_normal) return 0;
    if (format == VectorFormat::ue5) return ue5_header_bits;
    return bits % 3 == 1 ? 4 : 5;
}

template Vec3 send_packed(BitStream&, const Vec3&, Packing, VectorFormat);
template Vec3 send_rotator(BitStream&, const Vec3&, int);
template Vec3 send_rotator(BitCount&, const Vec3&, int);
template double send_normal_component(BitStream&, double);
template double send_normal_component(BitCount&, double);
template Vec3 send_vector(BitStream&, const Vec3&, ValueType, VectorFormat);
template Vec3 send_vector(BitCount&, const Vec3&, ValueType, VectorFormat);

}  // namespace replab

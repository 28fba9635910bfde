#pragma once

#include <cmath>

namespace replab {

struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
};

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    [[nodiscard]] constexpr Vec2 flat() const { return {x, y}; }
    friend constexpr bool operator==(const Vec3&, const Vec3&) = default;
};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

constexpr double distance_squared(Vec2 a, Vec2 b) {
    return dot(a - b, a - b);
}

inline double length(Vec2 vector) {
    return std::sqrt(dot(vector, vector));
}

inline double distance(Vec2 a, Vec2 b) {
    return length(a - b);
}

// Zero stays zero.
inline Vec2 unit(Vec2 vector) {
    const double size = length(vector);
    return size > 0 ? vector * (1 / size) : Vec2{};
}

// Polynomials stand in for libm's trigonometry, whose last bit differs between platforms.
Vec2 heading_of(double degrees);
double degrees_of(Vec2 heading);  // in [0, 360)
// By the angle of a heading.
constexpr Vec2 turned(Vec2 vector, Vec2 turn) {
    return {vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}

inline Vec2 rotated(Vec2 vector, double degrees) {
    return turned(vector, heading_of(degrees));
}

}  // namespace replab

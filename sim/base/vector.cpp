#include "sim/base/vector.h"

#include <algorithm>
#include <numbers>

namespace replab {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

double sine(double degrees) {
    double folded = degrees - 360 * std::floor((degrees + 90) / 360);
    if (folded > 90) folded = 180 - folded;
    const double x = folded * radians_per_degree;
    double sum = 1;
    for (const double pair : {14 * 15, 12 * 13, 10 * 11, 8 * 9, 6 * 7, 4 * 5, 2 * 3})
        sum = 1 - sum * (x * x / pair);
    return x * sum;
}

// For 0..1. Halving the angle first makes the series converge quickly.
double arctangent_degrees(double ratio) {
    const double x = ratio / (1 + std::sqrt(1 + ratio * ratio));
    double sum = 0;
    for (int n = 17; n > 0; n -= 2) sum = 1.0 / n - sum * x * x;
    return 2 * x * sum / radians_per_degree;
}

}  // namespace

Vec2 heading_of(double degrees) {
    return {sine(degrees + 90), sine(degrees)};
}

double degrees_of(Vec2 heading) {
    const double x = std::abs(heading.x);
    const double y = std::abs(heading.y);
    if (x == 0 && y == 0) return 0;
    double degrees = arctangent_degrees(std::min(x, y) / std::max(x, y));
    if (y > x) degrees = 90 - degrees;
    if (heading.x < 0) degrees = 180 - degrees;
    if (heading.y < 0) degrees = 360 - degrees;
    return degrees < 360 ? degrees : 0;
}

}  // namespace replab

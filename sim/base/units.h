#pragma once

#include <chrono>
#include <cmath>
#include <cstdint>

namespace replab {

using namespace std::chrono_literals;

// Simulated time since the run began. Distances are doubles in centimetres.
using Time = std::chrono::microseconds;

// Far enough from the type's limits that sums and differences cannot overflow.
inline constexpr Time never = Time::max() / 4;
inline constexpr Time long_ago = -never;

inline constexpr double longest_run_s = 86'400;

constexpr double seconds(Time time) {
    return static_cast<double>(time.count()) / 1e6;
}

inline Time from_seconds(double value) {
    return Time{std::llround(value * 1e6)};
}

// Frames fall on a fixed grid, so rounding never accumulates and 30 Hz is exactly 30 a second.
constexpr Time frame_after(Time time, int rate, Time phase = 0s) {
    if (time < phase) return phase;
    const std::int64_t index = (((time - phase).count() + 1) * rate + 999'999) / 1'000'000;
    return phase + Time{index * 1'000'000 / rate};
}

constexpr int bytes_for(int bits) {
    return (bits + 7) / 8;
}

}  // namespace replab

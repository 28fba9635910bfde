#pragma once

#include <fmt/core.h>

#include <QFile>
#include <QRegularExpression>
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <vector>

#include "tests/support/catch.h"

namespace replab {

inline void report(std::string_view what, double figure, std::string_view unit) {
    fmt::print("{:<76}{:>9.{}f} {}\n", what, figure, figure < 20 ? 2 : 0, unit);
    std::fflush(stdout);
}

// A miss fails the benchmark.
inline void report_at_most(double target, std::string_view what, double figure, std::string_view unit) {
    report(what, figure, fmt::format("{:<6} at most {}{}", unit, target, figure <= target ? "" : "  MISSED"));
    CHECK(figure <= target);
}

inline double median_of(std::vector<double> figures) {
    std::ranges::sort(figures);
    return figures.at(figures.size() / 2);
}

// CPU time is that of all this process's threads.
class Stopwatch {
public:
    [[nodiscard]] double wall_ms() const {
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - wall_).count();
    }
    [[nodiscard]] double cpu_ms() const {
        return 1000.0 * static_cast<double>(std::clock() - cpu_) / CLOCKS_PER_SEC;
    }

private:
    std::chrono::steady_clock::time_point wall_ = std::chrono::steady_clock::now();
    std::clock_t cpu_ = std::clock();
};

// Resident memory, from Linux: "VmRSS" for now, or "VmHWM" for its peak.
inline double megabytes(const QString& kind) {
    QFile status{QStringLiteral("/proc/self/status")};
    REQUIRE(status.open(QIODevice::ReadOnly));
    return QRegularExpression{kind + R"(:\s*(\d+))"}.match(QString{status.readAll()}).captured(1).toDouble() *
           1.024 / 1000;
}

}  // namespace replab

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/base/vector.h"

namespace replab {

// A meaning, which each theme turns into a colour.
enum class Ink : std::uint8_t { first, second, quiet, reliable, unreliable, property, cue, failure };

struct Axis {
    std::string title{};  // with its unit
    double min = 0;
    double max = 1;
    double step = 1;
};

// A chart, described without a toolkit: lines over time, stacked bars, or arrows between lanes.
struct Figure {
    struct Line {
        std::string name;
        Ink ink = Ink::first;
        std::vector<std::optional<double>>
            values{};  // one for each time; empty where there was nothing to measure
        bool dashed = false;
    };
    struct Limit {
        std::string label;
        double value = 0;
    };
    struct Marker {
        enum class Kind : std::uint8_t { kick, change };
        Kind kind = Kind::kick;
        double time = 0;
        std::string label{};
        std::optional<double> height{};  // of a kick; at the limit if empty
    };
    struct Stack {
        std::string name;
        Ink ink = Ink::first;
        std::vector<double> counts{};  // one for each category
    };

    struct Arrow {
        int from = 0;  // lanes
        int to = 0;
        double sent = 0;
        double arrival = 0;
        double progress = 1;  // how much of the way it has come; a lost one ends half way
        Ink ink = Ink::quiet;
        bool lost = false;
        std::string label{};
    };

    struct Band {
        int lane = 0;
        double from = 0;
        double to = 0;
        std::string label{};
    };

    std::string title{};
    std::string footer{};
    Axis x{};
    Axis y{};

    std::vector<double> times{};
    std::vector<Line> lines{};
    int main_line = 0;  // the one that a comparison keeps
    std::optional<Limit> limit{};
    std::vector<Marker> markers{};

    std::vector<std::string> categories{};
    std::vector<Stack> stacks{};

    std::vector<std::string> lanes{};
    std::vector<Arrow> arrows{};
    std::vector<Band> bands{};

    [[nodiscard]] double total_of(int category) const;
};

// From zero to a round number at or above `highest`, in about `ticks` round steps.
Axis axis_up_to(std::string title, double highest, int ticks = 4);
double round_step(double span, int ticks);

// A line's unbroken stretches within the x axis, with at most a lowest and a highest point for each of
// `columns`, so that spikes survive at any size.
std::vector<std::vector<Vec2>> strokes_of(const Figure& figure, const Figure::Line& line, int columns);

std::string csv_of(const Figure& figure);

}  // namespace replab

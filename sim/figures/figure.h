#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/base/vector.h"
#include "sim/figures/ink.h"

namespace replab {

struct Axis {
    std::string title{};  // with its unit
    double min = 0;
    double max = 1;
    double step = 1;
    std::string suffix{};              // after each tick
    std::vector<std::string> names{};  // in place of ticks, at 0, 1, 2 and so on
};

// A chart, described without a toolkit: lines, stacked bars, arrows between lanes, bars or a heat map.
struct Figure {
    enum class Kind : std::uint8_t { lines, stacks, sequence, bars, heat };
    // What stands for the values that fall too close together to be told apart.
    enum class Thinning : std::uint8_t { extremes, peak, mean };

    struct Line {
        std::string name;
        Ink ink = Ink::first;
        std::vector<std::optional<double>>
            values{};  // one for each time; empty where there was nothing to measure
        bool dashed = false;
        Thinning thinning = Thinning::extremes;
    };

    struct Spread {
        std::string name;
        std::vector<std::optional<double>> low{};
        std::vector<std::optional<double>> high{};
    };

    // One run of a sweep.
    struct Dot {
        Vec2 at;
        int run = 0;
    };

    // What a sweep found for one value, or one pair of values: a point on the line, a bar or a tile.
    struct Cell {
        Vec2 at;
        std::optional<double> value{};
        std::string label{};
        int runs = 0;
        int never = 0;  // how many of them had nothing to measure
        int run = 0;    // the most telling one

        // "1 of 3 never"
        [[nodiscard]] std::string note() const;
    };
    struct Limit {
        std::string label;
        double value = 0;
    };
    struct Marker {
        enum class Kind : std::uint8_t { kick, change, incident };
        Kind kind = Kind::kick;
        double time = 0;
        std::string label{};
        std::optional<double> height{};  // of a kick; at the limit if empty
        std::string run{};               // "Reliable: ", in a comparison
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

    std::vector<double> times{};  // or whatever else the x axis measures
    std::vector<Line> lines{};
    int main_line = 0;  // the one that a comparison keeps
    std::optional<Spread> spread{};
    std::optional<Limit> limit{};
    std::vector<Marker> markers{};

    std::vector<std::string> categories{};
    std::vector<Stack> stacks{};

    std::vector<std::string> lanes{};
    std::vector<Arrow> arrows{};
    std::vector<Band> bands{};

    std::vector<Cell> cells{};
    std::vector<Dot> dots{};
    std::string subtitle{};                // where no y axis says what is measured
    std::vector<std::string> csv_names{};  // a comparison's lines, categories or lanes, by A and B
    std::string if_empty{};                // said in place of the arrows, when there are none
    double hottest = 0;                    // the value at the top of a heat map's colours

    [[nodiscard]] Kind kind() const;
    [[nodiscard]] double total_of(int category) const;
    // "Client 7 disconnected, then 2 more", for each run that has any.
    [[nodiscard]] std::string kicks_text() const;
};

// From zero to a round number at or above `highest`, in about `ticks` round steps.
Axis axis_up_to(std::string title, double highest, int ticks = 4);
Axis axis_of_names(std::string title, std::vector<std::string> names);
double round_step(double span, int ticks);

// A line's unbroken stretches within the x axis, with at most a lowest and a highest point for each of
// `columns`, so that spikes survive at any size.
std::vector<std::vector<Vec2>> strokes_of(const Figure& figure, const Figure::Line& line, int columns);

// Text stays text, and never becomes a formula.
std::string csv_cell(std::string_view text);
std::string csv_of(const Figure& figure);

}  // namespace replab

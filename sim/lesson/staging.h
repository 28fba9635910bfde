#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/run/frame.h"
#include "sim/scenario/field.h"

namespace replab {

// A tab beside the charts.
enum class Panel : std::uint8_t { cue_manager, magnifier, validation, profiler, log, packet };

inline constexpr std::array<std::string_view, 6> panel_names{"cue_manager", "magnifier", "validation",
                                                             "profiler",    "log",       "packet"};

// A row under each arena.
struct Gauge {
    enum class Kind : std::uint8_t {
        flashes,
        health,
        connection,
        health_value,
        low_health,
        stamina,
        property
    };

    Kind kind = Kind::health;
    PropertyId property = 0;

    friend bool operator==(Gauge, Gauge) = default;
};

inline constexpr std::array<std::string_view, 6> gauge_names{"flashes",      "health",     "connection",
                                                             "health_value", "low_health", "stamina"};

inline constexpr Field speed_field{.key = "speed", .label = "", .unit = Unit::number, .min = 0.02, .max = 8};

// What the window offers and shows. A step starts from its lesson's.
struct Staging {
    std::vector<std::string> controls{"net.latency", "net.loss", "players"};
    std::vector<std::string> charts{};
    std::vector<Panel> panels{};  // ahead of the charts
    std::vector<Gauge> gauges{{Gauge::Kind::flashes}, {Gauge::Kind::health}, {Gauge::Kind::connection}};
    std::vector<Cargo> follow{};
    std::optional<Watched> watch{};
    int follow_client = 0;  // which of the two the wire and the server's gauges show
    double speed = 1;
    bool pause_on_incident = false;
};

}  // namespace replab

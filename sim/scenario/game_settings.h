#pragma once

#include "sim/scenario/field.h"

namespace replab {

enum class WeaponKind : std::uint8_t { rifle, rocket };
enum class Sprint : std::uint8_t { off, saved_move, separate_rpc, server_only };
enum class CueScope : std::uint8_t { none, target, ability, extra_end, missing_end };

struct GameSettings {
    int players = 8;
    double arena_size = 4000;
    bool bots_move = true;

    WeaponKind weapon = WeaponKind::rifle;
    double fire_rate = 5;
    Time windup = 100ms;
    double muzzle_tolerance = 1500;

    Time aoe_interval{};
    int aoe_targets = 10;
    int aoe_effects = 3;
    CueScope cue_scope = CueScope::none;

    Sprint sprint = Sprint::saved_move;
    double move_tolerance = 1.73;
};

// Keys are whole paths.
Table<GameSettings> game_table();

}  // namespace replab

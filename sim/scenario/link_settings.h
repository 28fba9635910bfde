#pragma once

#include <algorithm>

#include "sim/base/ids.h"
#include "sim/scenario/field.h"

namespace replab {

// One direction of the physical path.
struct LinkSettings {
    Time delay{};
    Time jitter{};
    double loss = 0;
    Time loss_burst{};
    double duplication = 0;
    double reordering = 0;
    double bandwidth = 0;
    Time queue = 250ms;
};

struct NetSettings {
    LinkSettings each_way;  // what `net.loss` and its like were last set to; links read `up` and `down`
    LinkSettings up;
    LinkSettings down;

    [[nodiscard]] Time latency() const { return up.delay + down.delay; }
    [[nodiscard]] double worse_loss() const { return std::max(up.loss, down.loss); }
    [[nodiscard]] const LinkSettings& toward(Direction direction) const {
        return direction == Direction::to_client ? down : up;
    }
};

enum class Cheat : std::uint8_t { none, weapon, position, both };

struct ClientSettings {
    NetSettings net;
    Time join_at{};
    bool fires = true;
    Cheat cheat = Cheat::none;
};

Table<LinkSettings> link_table();
Table<NetSettings> round_trip_table();
Table<ClientSettings> client_table();

}  // namespace replab

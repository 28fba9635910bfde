#pragma once

#include <array>
#include <span>
#include <vector>

#include "sim/replication/actor_table.h"
#include "sim/replication/client_driver.h"

namespace replab {

// When the server replaced what clients hold of one property. Most of them hold one of the same few versions,
// so in each frame an answer is worked out once.
class OutdatedCache {
public:
    // That property on the server and on one client, by instance.
    struct Sides {
        std::span<const ActorTable::Property> originals;
        const ValueColumn& values;
        std::span<const ClientDriver::Receipt> receipts;
    };

    void make_room_for(int instances) { answers_.resize(instances); }

    // Never, if the copy is as good as the original.
    Time time_of(Time now, const Sides& sides, int instance) {
        const std::int64_t version = sides.receipts[instance].version;
        Answer& answer = answers_[instance][static_cast<std::size_t>(version) % versions_kept];
        if (answer.asked != now || answer.version != version || version == ClientDriver::Receipt::own_version)
            answer = {now, version, work_out(now, sides, instance)};
        return answer.replaced;
    }

    static Time first_change_after(Time time, const ActorTable::Property& original, Time now);

private:
    static constexpr std::size_t versions_kept = 4;

    struct Answer {
        Time asked = long_ago;
        std::int64_t version = 0;
        Time replaced = never;
    };

    static Time work_out(Time now, const Sides& sides, int instance);

    std::vector<std::array<Answer, versions_kept>> answers_;  // by instance
};

}  // namespace replab

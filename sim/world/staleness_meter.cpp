#include "sim/world/staleness_meter.h"

#include <algorithm>

namespace replab {

void StalenessMeter::restart(int instance) {
    grown_to(ages_, instance) = {};
    included_.make_room_for(instance);
    unsettled_.make_room_for(instance);
    unsettled_.insert(instance);
}

Time StalenessMeter::measure(Time now, const OutdatedCache::Sides& sides, OutdatedCache& outdated) {
    const std::span<Age> ages{ages_};
    Time longest{};
    unsettled_.sift(included_, [&](int instance) {
        const Time replaced = outdated.time_of(now, sides, instance);
        longest = std::max(longest, ages[instance].measure(now, sides.receipts[instance].received, replaced));
        return replaced != never;
    });
    return longest;
}

inline Time StalenessMeter::Age::measure(Time now, Time latest_receipt, Time replaced) {
    Time since = outdated_since;
    Time until_receipt{};
    if (latest_receipt != received) {
        until_receipt = latest_receipt - since;
        since = received == long_ago ? std::max(replaced, latest_receipt) : replaced;
        received = latest_receipt;
    }
    outdated_since = replaced == never ? never : std::min(since, now);
    return std::max(until_receipt, now - since);
}

}  // namespace replab

#include "sim/world/staleness_meter.h"

#include <algorithm>

namespace replab {

void StalenessMeter::watch(int instance, bool is_watched) {
    if (is_watched == watched_.contains(instance)) return;
    watched_.set(instance, is_watched);
    unsettled_.insert(instance);
    grown_to(ages_, instance) = {};
}

Time StalenessMeter::measure(Time now, const OutdatedCache::Sides& sides, OutdatedCache& outdated) {
    const std::span<Age> ages{ages_};
    Time longest{};
    is_settled_ = !unsettled_.sift(watched_, [&](int instance) {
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

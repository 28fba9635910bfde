#include "sim/world/staleness_meter.h"

#include <algorithm>

namespace replab {

void StalenessMeter::watch(int instance, bool is_watched) {
    if (is_watched == watched_.contains(instance)) return;
    watched_.set(instance, is_watched);
    unsettled_.insert(instance);
    grown_to(ages_, instance) = {};
    rests_until_ = long_ago;
}

Time StalenessMeter::measure(const Tick& tick, const OutdatedCache::Sides& sides, OutdatedCache& outdated,
                             Time record) {
    constexpr int smallest_crowd = 24;
    constexpr Time longest_rest = 100ms;
    if (tick.now + tick.elapsed() <= rests_until_) return longest_;

    const std::span<Age> ages{ages_};
    const bool missed_frames = looked_ != tick.previous && !is_settled_;
    Time longest{};
    Time oldest = tick.now;
    is_settled_ = !unsettled_.sift(watched_, [&](int instance) {
        Time replaced = outdated.time_of(tick.now, sides, instance);

        // A value that had come back to the client's is outdated only from its next change.
        const Time received = sides.receipts[instance].received;
        if (missed_frames && ages[instance].outdated_since == never && ages[instance].received == received &&
            replaced <= looked_)
            replaced = OutdatedCache::first_change_after(looked_, sides.originals[instance], tick.now);
        longest = std::max(longest, ages[instance].measure(tick.now, received, replaced, missed_frames));
        oldest = std::min(oldest, ages[instance].outdated_since);
        return replaced != never;
    });

    looked_ = tick.now;
    const bool may_rest = !is_settled_ && size_of(ages) >= smallest_crowd;
    rests_until_ = may_rest ? std::min(oldest + record, tick.now + longest_rest + tick.elapsed()) : long_ago;
    return longest_ = longest;
}

inline Time StalenessMeter::Age::measure(Time now, Time latest_receipt, Time replaced, bool missed_frames) {
    Time since = missed_frames && outdated_since == never ? replaced : outdated_since;
    Time until_receipt{};
    if (latest_receipt != received) {
        if (!missed_frames) until_receipt = latest_receipt - since;
        since = received == long_ago ? std::max(replaced, latest_receipt) : replaced;
        received = latest_receipt;
    }
    outdated_since = replaced == never ? never : std::min(since, now);
    return std::max(until_receipt, replaced == never && missed_frames ? 0s : now - since);
}

}  // namespace replab

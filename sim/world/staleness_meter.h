#pragma once

#include <vector>

#include "sim/base/index_set.h"
#include "sim/world/outdated_cache.h"

namespace replab {

// How long one client's copies of one property lag behind the server. A copy that is up to date is not looked
// at again until either side touches it.
class StalenessMeter {
public:
    // A copy that joins or leaves the watch starts afresh.
    void watch(int instance, bool is_watched);
    void note_touched(const IndexSet& instances) { unsettled_.insert_all(instances); }

    // For a frame in which a copy may have become right again with no receipt, which a rest would miss.
    void wake() { rests_until_ = long_ago; }

    // Once a server frame. The longest that any watched copy has held, or had held until its latest receipt,
    // a value that the server had replaced.
    // In a crowd it keeps its answer for up to a tenth of a second, but only while no copy could pass
    // `record`.
    Time measure(const Tick& tick, const OutdatedCache::Sides& sides, OutdatedCache& outdated, Time record);
    [[nodiscard]] bool is_settled() const { return is_settled_; }

private:
    struct Age {
        Time received = long_ago;  // long_ago until it is first measured
        Time outdated_since = never;

        // `missed_frames` if it was not measured in the frame before.
        Time measure(Time now, Time latest_receipt, Time replaced, bool missed_frames);
    };

    std::vector<Age> ages_;  // by instance
    IndexSet watched_;
    IndexSet unsettled_;
    bool is_settled_ = true;
    Time looked_ = long_ago;
    Time longest_{};  // as of then
    Time rests_until_ = long_ago;
};

}  // namespace replab

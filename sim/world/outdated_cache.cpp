#include "sim/world/outdated_cache.h"

namespace replab {

Time OutdatedCache::work_out(Time now, const Sides& sides, int instance) {
    const ActorTable::Property& original = sides.originals[instance];
    const Time written = sides.receipts[instance].written;
    if (written == original.written || sides.values.holds(instance, original.encoded.value)) return never;

    return first_change_after(written, original, now);
}

Time OutdatedCache::first_change_after(Time time, const ActorTable::Property& original, Time now) {
    Time first = now;
    for (int index = original.changes.size() - 1; index >= 0 && original.changes[index] > time; --index)
        first = original.changes[index];
    return first;
}

}  // namespace replab

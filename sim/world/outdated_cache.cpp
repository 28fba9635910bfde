#include "sim/world/outdated_cache.h"

namespace replab {

Time OutdatedCache::work_out(Time now, const Sides& sides, int instance) {
    const ActorTable::Property& original = sides.originals[instance];
    const Time written = sides.receipts[instance].written;
    if (written == original.written || sides.values[instance] == original.encoded.value) return never;

    Time first = now;
    for (int index = original.changes.size() - 1; index >= 0 && original.changes[index] > written; --index)
        first = original.changes[index];
    return first;
}

}  // namespace replab

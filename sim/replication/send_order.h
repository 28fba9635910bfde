#pragma once

#include <algorithm>
#include <vector>

namespace replab {

// Items by falling priority, and equals as they were added. Actors of one class that have waited alike have
// one priority, so a list for each priority is much cheaper than a sort.
class SendOrder {
public:
    // Items are indices below `limit`, each added at most once.
    void restart(int limit) {
        tiers_.clear();
        next_.resize(limit);
    }

    void add(int item, double priority) {
        if (tiers_.empty() || tiers_[latest_].priority != priority) {
            const auto tier = std::ranges::lower_bound(tiers_, priority, {}, &Tier::priority);
            latest_ = static_cast<int>(tier - tiers_.begin());
            if (tier == tiers_.end() || tier->priority != priority)
                tiers_.insert(tier, {priority, item, item});
        }
        next_[tiers_[latest_].last] = item;
        tiers_[latest_].last = item;
    }

    template <class Visit>
    void for_each(Visit visit) const {
        for (auto tier = tiers_.rbegin(); tier != tiers_.rend(); ++tier) {
            for (int item = tier->first;; item = next_[item]) {
                visit(item);
                if (item == tier->last) break;
            }
        }
    }

private:
    struct Tier {
        double priority = 0;
        int first = 0;
        int last = 0;
    };

    std::vector<Tier> tiers_;  // lowest first
    std::vector<int> next_;    // by item: the one after it in its tier
    int latest_ = 0;           // the tier last added to
};

}  // namespace replab

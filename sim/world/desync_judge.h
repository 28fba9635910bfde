#pragma once

#include <vector>

#include "sim/base/index_set.h"
#include "sim/replication/actor_table.h"

namespace replab {

// Decides when one client's copies of one of a lesson's properties have gone wrong: when they have been
// neither right nor updated for longer than lag could explain. A copy that is right is not looked at again
// until it is touched.
class DesyncJudge {
public:
    struct Verdict {
        Time last_right = never;  // never until it is first judged
        Time last_equal = long_ago;
        bool settled = false;
        bool wrong = false;
        double mark = 0;  // a value of the server's that the copy is yet to reach
        Time marked{};

        // True as it goes wrong.
        bool judge(const Tick& tick, ClientId client, const ActorTable::Property& truth, const Value& copy,
                   Time received);
    };

    // A copy that joins or leaves the watch starts afresh.
    void watch(int instance, bool is_watched) {
        if (is_watched == watched_.contains(instance)) return;
        watched_.set(instance, is_watched);
        unsettled_.insert(instance);
        grown_to(verdicts_, instance) = {};
    }
    void note_touched(const IndexSet& instances) { unsettled_.insert_all(instances); }

    // Calls `visit(instance, verdict)` for each copy that may be wrong. False if all are then right.
    template <class Visit>
    bool for_each_unsettled(Visit visit) {
        return unsettled_.sift(watched_, [&](int instance) {
            visit(instance, verdicts_[instance]);
            return !verdicts_[instance].settled;
        });
    }

    [[nodiscard]] bool is_wrong(int instance) const {
        return instance < size_of(verdicts_) && verdicts_[instance].wrong;
    }

private:
    std::vector<Verdict> verdicts_;  // by instance
    IndexSet watched_;
    IndexSet unsettled_;
};

}  // namespace replab

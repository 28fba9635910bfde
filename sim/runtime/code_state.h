#pragma once

#include <set>

#include "sim/net/inbox.h"
#include "sim/replication/actor_profile.h"
#include "sim/replication/rpc_routing.h"
#include "sim/runtime/heap.h"

namespace replab::code {

// All that a lesson's code keeps on one machine between callbacks. A callback runs to its end, so there is no
// stack in here, and a copy of it is a snapshot.
struct CodeState {
    // A watched field that the code has taken in order to change it.
    struct Touch {
        Handle object = 0;
        int field = 0;
        Writer by{};
    };
    struct Timer {
        std::int64_t id = 0;
        Handle object = 0;
        const Function* function = nullptr;
        Time due{};
        Time period{};
        bool loops = false;
    };
    // A replicated property that names an actor, which may come and go.
    struct Link {
        ActorId target = no_actor;
        ActorId holder = no_actor;
        PropertyId property = 0;
        friend auto operator<=>(const Link&, const Link&) = default;
    };
    // The server's actors of one class.
    struct Population {
        std::vector<ActorId> of_the_level{};
        Ring<ActorId> spare{};
        std::optional<ActorProfile> settings{};  // that they were last given
    };

    ClientId client = nobody;
    Heap heap{};
    std::vector<Cell> globals{};
    std::vector<Time> last_ran{};  // by site
    std::vector<Touch> touches{};
    double steps_left = 0;
    int entries = 0;  // into the code, that have yet to return

    Time began{};
    bool has_begun_play = false;
    Handle world = 0;
    Handle engine = 0;
    Handle game_state = 0;
    Handle game_mode = 0;
    std::vector<Handle> controllers{};  // by client
    std::vector<Handle> by_actor{};
    IndexSet actors{};  // these four hold handles
    IndexSet ticking{};
    IndexSet listening{};  // for overlaps
    IndexSet following{};  // another actor's place
    IndexSet mortal{};
    int spawned = 0;  // by the code, and still alive
    int numbered = 0;
    std::vector<Timer> timers{};
    std::int64_t last_timer = 0;
    Time drawn_at = long_ago;
    int draws = 0;  // at that time

    std::vector<Population> populations{};
    std::set<Link> links{};
    std::vector<Call> held_calls{};

    std::shared_ptr<const Fault> crash{};
    std::optional<Diagnostic> runaway{};
};

}  // namespace replab::code

#pragma once

#include "app/files/lesson_library.h"
#include "app/gui/session.h"
#include "tests/support/played.h"

namespace replab {

inline void open_sandbox(Session& session, const Settings& settings) {
    const Lesson sandbox = *load_lesson("sandbox");
    Overrides overrides;
    for (const std::string& setting : settings)
        overrides.settings.push_back(assignment_of(sandbox.scenario, setting));
    session.open(sandbox, overrides);
}

// The sandbox with its settings at their ends.
struct Corner {
    std::string name;
    Settings settings;
    int kicked = 0;  // at least, after a second and a half

    void open(Session& session) const { open_sandbox(session, settings); }
};

inline std::vector<Corner> corners() {
    Settings flood{"players=128", "weapon.fire_rate=120"};
    for (const RpcDecl& rpc : builtin::rpcs()) flood.push_back("rpc." + rpc.name + ".reliable=true");
    Settings cut_off = flood;
    cut_off.insert(cut_off.end(), {"net.latency=2s", "net.loss=100%"});
    return {{"128 players, all reliable, 120 shots a second", flood},
            {"The same at 2 s and 100 % loss", cut_off},
            {"One player", {"players=1"}},
            {"Everyone kicked", {"players=8", "net.loss=100%", "engine.timeout=500ms"}, 8}};
}

}  // namespace replab

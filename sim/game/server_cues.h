#pragma once

#include <vector>

#include "sim/game/cue_manager.h"

namespace replab {

class GameServer;

// Raises gameplay cues on the server, and makes the calls that the cue manager decides on.
class ServerCues {
public:
    void raise(const Tick& tick, GameServer& server, ActorId actor, int cue);
    void execute(const Tick& tick, GameServer& server, ActorId target, CueMask cues);
    void send_context(const Tick& tick, GameServer& server, bool starts);

    void end_duration_cues(const Tick& tick, GameServer& server);
    void end_frame() { manager_.end_frame(); }

private:
    struct ActiveCue {
        ActorId actor = no_actor;
        PropertyId state = 0;
        Time ends{};
    };

    void send_cues(const Tick& tick, GameServer& server);

    CueManager manager_;
    std::vector<ActiveCue> active_cues_;
};

}  // namespace replab

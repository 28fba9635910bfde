#pragma once

#include "sim/game/move_authority.h"
#include "sim/trace/trace.h"

namespace replab {

// Records why the server's result for a client's move came to differ from the client's own. It only measures.
class MoveAudit {
public:
    // After the server has run a move. `sprinting` is the speed that it ran it at.
    void note_move(const Tick& tick, ClientId client, const Move& move, bool is_newest, bool sprinting,
                   const MoveAuthority& server);

private:
    Time last_stamp_{};  // of the newest move before
    Vec2 last_error_;
};

}  // namespace replab

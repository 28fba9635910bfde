#pragma once

#include <vector>

#include "sim/game/game_server.h"
#include "sim/replication/client_driver.h"

namespace replab {

// Gathers what was recorded about one wrong copy: who wrote it, and why each chance to mend it passed.
// `last_equal` is when it last matched the server's.
std::vector<Cause> causes_of_desync(const Tick& tick, const GameServer& server, const ClientDriver& copies,
                                    const Incident& desync, Time last_equal);

}  // namespace replab

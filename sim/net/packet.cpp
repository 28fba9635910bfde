#include "sim/net/packet.h"

namespace replab {

void note_event(const Tick& tick, const Message& call, ClientId client, Fate fate) {
    tick.trace.note_event(tick.scenario, {tick.now, call.tag(), client, fate});
}

void note_calls(const Tick& tick, ClientId client, const Bunch& bunch, std::span<const Message> messages,
                Fate fate) {
    if (!bunch.is_last_piece()) return;
    for (const Message& message : messages) {
        if (message.is_call()) note_fate(tick, message, client, fate);
    }
}

}  // namespace replab

#include "sim/net/packet.h"

namespace replab {

void note_event(const Tick& tick, const Message& call, ClientId client, Fate fate, Reason reason) {
    tick.trace.note_event(tick, {tick.now, call.tag(), client, fate, reason});
}

void note_calls(const Tick& tick, ClientId client, const Bunch& bunch, std::span<const Message> messages,
                Fate fate) {
    if (!bunch.is_last_piece()) return;
    for (const Message& message : messages) {
        if (message.is_call()) note_fate(tick, message, client, fate);
    }
}

}  // namespace replab

#pragma once

#include <vector>

#include "sim/net/datagram.h"
#include "sim/net/inbox.h"

namespace replab {

// The receiving half of a connection's channels. A reliable bunch waits for all earlier ones on its
// own channel; everything else goes straight through.
class IncomingChannels {
public:
    explicit IncomingChannels(ClientId client) : client_(client) {}

    // Appends whatever can now run to `ready`.
    void receive(const Tick& tick, const Datagram& packet, Inbox& ready);

    [[nodiscard]] bool has_released(const Bunch& bunch) const;
    [[nodiscard]] int calls_waiting() const { return calls_waiting_; }

private:
    struct Held {
        Bunch bunch;
        std::vector<Message> messages;
    };
    struct Channel {
        Sequence released = 0;
        std::vector<Held> held{};  // by sequence
    };

    void receive_reliable(const Tick& tick, const Bunch& bunch, std::span<const Message> messages,
                          Inbox& ready);
    bool completes_split_call(const Bunch& piece);

    ClientId client_;
    std::vector<Channel> channels_;
    int calls_waiting_ = 0;
    Sequence split_call_ = 0;  // the unreliable call whose pieces are arriving
    int pieces_received_ = 0;
};

}  // namespace replab

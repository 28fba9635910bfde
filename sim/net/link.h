#pragma once

#include <optional>
#include <utility>

#include "sim/base/prefetch.h"
#include "sim/base/ring.h"
#include "sim/net/datagram.h"
#include "sim/net/inbox.h"

namespace replab {

// The physical path in one direction, for one client. It knows nothing of what packets mean.
class Link {
public:
    Link(ClientId client, Direction direction) : client_(client), direction_(direction) {}

    // Takes the packet, and leaves a cleared one in its place. If it may never be read, because it is lost or
    // is held back, its properties are added to `at_risk`. That saves the sender from listing those of every
    // packet.
    void carry(const Tick& tick, Datagram& packet, Ring<SentProperty>& at_risk);

    template <class Read>
    void deliver_arrivals(Time now, Read read) {
        // With many clients they have left the cache on the way, and one wait for all is shorter than one for
        // each.
        for (int at = 0; at < in_flight_.size() && in_flight_[at].arrival <= now; ++at) {
            prefetch(in_flight_[at].packet.items.data());
            prefetch(in_flight_[at].packet.messages.data());
        }
        while (!in_flight_.empty() && in_flight_.front().arrival <= now) {
            read(std::as_const(in_flight_.front().packet));
            in_flight_.front().packet.clear();
            in_flight_.drop_front(1);
        }
    }

    [[nodiscard]] int packets_in_flight() const { return in_flight_.size(); }

    void drop_next_packet() { ++drops_owed_; }
    void drop_next_packet_with(NetField field);
    void drop_packet(Sequence sequence) { sequences_to_drop_.push_back(sequence); }
    void lag_until(Time end) { spike_end_ = std::max(spike_end_, end); }
    void black_out_until(Time end) { outage_end_ = std::max(outage_end_, end); }

    // The connection has closed: nothing on its way will be read.
    void abandon(const Tick& tick);

private:
    struct InFlight {
        Time arrival{};
        Datagram packet{};
    };

    [[nodiscard]] double chance(const Tick& tick, Purpose purpose) const;
    bool is_marked_to_drop(const Datagram& packet);
    [[nodiscard]] Hazard weather(const Tick& tick, const LinkSettings& link) const;
    std::optional<Time> departure(Time now, const LinkSettings& link, int bytes);
    void note_lateness(const Tick& tick, const Datagram& packet, Time leaves, Time arrival) const;
    void enqueue(Time arrival, Datagram& packet);

    ClientId client_;
    Direction direction_;
    Ring<InFlight> in_flight_;  // by arrival; its free cells hold cleared datagrams
    Time last_sent_ = long_ago;
    int ordinal_ = 0;  // among the packets sent at that moment
    Time last_arrival_{};
    Time busy_until_{};
    Time outage_end_{};
    Time spike_end_ = long_ago;
    int drops_owed_ = 0;
    std::vector<Sequence> sequences_to_drop_;
    std::vector<NetField> fields_to_drop_;
};

}  // namespace replab

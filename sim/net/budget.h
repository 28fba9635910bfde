#pragma once

#include <algorithm>

#include "sim/net/packet.h"

namespace replab {

// What one end of a connection may send: a token bucket. Credit is capped, and debt is not. The budget stops
// nothing by itself; each sender asks whether it is in debt, and reports what it then holds back.
class Budget {
public:
    Budget(ClientId client, Direction outgoing) : client_(client), outgoing_(outgoing) {}

    // Once a frame.
    void refill(const Tick& tick) {
        const EngineSettings& engine = tick.scenario.engine;
        const double bits_per_second = 8 * engine.net_speed;
        const double frame_bits =
            bits_per_second / (outgoing_ == Direction::to_client ? engine.tick_rate : engine.client_fps);
        const double earned = std::max(frame_bits, bits_per_second * seconds(tick.elapsed()));
        credit_bits_ = std::min(left_bits() + earned, frames_of_credit * frame_bits);
        spent_bits_ = 0;

        frame_ = from_seconds(earned / bits_per_second);
        counters(tick).connected += frame_;
        counters(tick).allowed_bytes += earned / 8;
    }

    void spend(int bits) { spent_bits_ += bits; }

    // Something has to wait, or is dropped.
    void note_held_back(const Tick& tick) { counters(tick).saturated += std::exchange(frame_, 0s); }
    // These bits would have been sent with no limit, and now never will be.
    void note_skipped(const Tick& tick, int bits) const {
        counters(tick).held_bytes += bits / 8.0 * with_packet_headers;
    }
    void note_dropped(const Tick& tick, const Message& call) {
        note_held_back(tick);
        note_skipped(tick, plain_header_bits + call.bits);
        tick.trace.counters(client_).rpcs[call.declaration].held_bits += plain_header_bits + call.bits;
    }

    // Whether that many could be sent with the packets' headers, even if each packet were only half full.
    [[nodiscard]] bool covers(std::int64_t bits) const {
        return static_cast<double>(bits) * (2 * with_packet_headers - 1) + packet_header_bits +
                   8 * udp_overhead_bytes <=
               left_bits();
    }
    [[nodiscard]] bool in_debt() const { return left_bits() < 0; }
    [[nodiscard]] double debt_bytes() const { return in_debt() ? left_bits() / -8 : 0; }

private:
    static constexpr int frames_of_credit = 2;
    static constexpr double with_packet_headers =
        (max_packet_bits + 8.0 * udp_overhead_bytes) / (max_packet_bits - packet_header_bits);

    [[nodiscard]] BudgetCounters& counters(const Tick& tick) const {
        return tick.trace.counters(client_).budget(outgoing_);
    }

    [[nodiscard]] double left_bits() const { return credit_bits_ - static_cast<double>(spent_bits_); }

    ClientId client_;
    Direction outgoing_;
    double credit_bits_ = 0;  // as this frame began
    std::int64_t spent_bits_ = 0;
    Time frame_{};  // this frame's length, until it is counted as saturated
};

}  // namespace replab

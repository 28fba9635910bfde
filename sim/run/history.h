#pragma once

#include <vector>

#include "sim/world/world.h"

namespace replab {

// One client at one server frame. Totals run from the start, so that thinning loses no traffic.
struct ClientSample {
    bool connected = false;
    float reliable_slots = 0;
    float longest_delay_ms = 0;
    float stalest_ms = 0;
    float position_error = 0;
    float server_health = 0;
    float client_health = 0;
    float health_bar = 0;
    float server_stamina = 0;
    float stamina_bar = 0;
    float wrong_copies = 0;
    float calls_waiting = 0;
    double bytes_down = 0;
    double bytes_up = 0;
    double corrected = 0;
};

struct Sample {
    Time time{};
    double packets_sent = 0;
    double packets_lost = 0;
    double cues_raised = 0;
    double cue_rpcs = 0;
    std::vector<ClientSample> clients{};
};

struct Totals {
    Time time{};
    Counters counters{};
};

// The time series behind the charts. It lives outside World, so that snapshots stay small.
class History {
public:
    static constexpr int default_capacity = 16'384;

    explicit History(int capacity = default_capacity) : capacity_(capacity) {}

    void record(const World& world);
    void drop_from(Time time);

    [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }

    // Once a second, for at least the last half hour.
    [[nodiscard]] const std::vector<Totals>& totals() const { return totals_; }

private:
    void thin_older_half();

    int capacity_;
    std::vector<Sample> samples_;
    std::vector<Totals> totals_;
};

}  // namespace replab

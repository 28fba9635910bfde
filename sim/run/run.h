#pragma once

#include <functional>
#include <span>
#include <vector>

#include "sim/run/history.h"
#include "sim/run/keyframes.h"

namespace replab {

// A world at a playhead, with its input log and its history. It is a pure function of the scenario and the
// log.
class Run {
public:
    // `inputs` are in order of time, and may reach beyond the playhead.
    explicit Run(const Scenario& scenario, std::vector<Input> inputs = {},
                 std::size_t keyframe_budget = Keyframes::default_budget);

    void advance_to(Time time);
    // Goes to wherever `time` is soonest reached from. advance_to does the rest, in as many slices as suit.
    void rewind_for(Time time);
    void seek(Time time);

    // At the playhead. In the past this forks: what lay ahead is dropped.
    void apply(const Change& change);
    // Replaces the log. The playhead goes back to where the two logs part, or before.
    void rewrite(std::vector<Input> inputs);

    // Plays the last moments again if it has to and can, so that their packets are there at once.
    void keep_packets_of(ClientSet clients);
    void keep_packets_from_now(ClientSet clients) { world_.keep_packets_of(kept_ = clients); }

    [[nodiscard]] const Scenario& start() const { return start_; }
    // The start, with the settings changed by hand up to the playhead.
    [[nodiscard]] Scenario chosen() const;
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }
    [[nodiscard]] int inputs_applied() const { return applied_; }
    [[nodiscard]] const Keyframes& keyframes() const { return keyframes_; }

    // These reach as far as it has been played, which may be past the playhead.
    [[nodiscard]] Time end() const { return end_; }
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const std::vector<Incident>& incidents() const { return incidents_; }

private:
    void apply_due_inputs();
    void record(bool server_frame_ran);
    void record_log();
    void restore(Time to_show);
    void drop_future();

    Scenario start_;
    World world_;
    std::vector<Input> inputs_;
    int applied_ = 0;
    Time end_{};
    Time drawn_from_ = long_ago;
    ClientSet kept_;
    Keyframes keyframes_;
    History history_;
    std::vector<Incident> incidents_;
    std::vector<LogLine> log_;  // of the whole run, so that keyframes need not hold it
};

// The whole duration, with no history and no pictures. `cancelled` is asked now and then, and ends it early.
Result<World> simulate(const Scenario& scenario, const std::function<bool()>& cancelled = {});

}  // namespace replab

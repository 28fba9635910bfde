#pragma once

#include <optional>

#include "sim/run/run.h"

namespace replab {

// A run as the window works it: a seek that can be overtaken, changes that can be undone, and a pinned run
// to compare with. Both runs stand at one playhead.
class Experiment {
public:
    // `end` is how far a recording goes.
    void start(const Scenario& scenario, std::vector<Input> inputs = {}, Time end = {});

    // Only sets out. Each call of work() gets one server frame nearer.
    void seek(Time time);
    void work();
    void finish_seeking();
    [[nodiscard]] bool is_seeking() const { return target_.has_value(); }
    [[nodiscard]] double progress() const;

    // With a run pinned, a setting changes from the start, and the fight is played again.
    void apply(const Change& change);
    // Plays the same fight again, to the playhead, from a start with other code. Undo does not reach back
    // past this.
    void replace_start(const Scenario& start);
    // Makes what is applied next one step for undo().
    void begin_change();
    bool undo();

    void pin();
    void unpin() { pinned_.reset(); }
    void keep_packets_of(ClientSet clients);

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const Run* pinned() const { return pinned_ ? &*pinned_ : nullptr; }
    [[nodiscard]] Time playhead() const { return target_.value_or(run_.world().now()); }
    [[nodiscard]] Time end() const { return std::max({run_.end(), end_, playhead()}); }
    // It changes whenever what has been played so far might have.
    [[nodiscard]] int version() const { return version_; }

private:
    struct Earlier {
        std::shared_ptr<const Scenario> start;
        std::vector<Input> inputs;
        Time end{};
    };

    void replace_run(std::shared_ptr<const Scenario> start, std::vector<Input> inputs);

    std::shared_ptr<const Scenario> start_ = std::make_shared<const Scenario>();
    Run run_{*start_};
    std::optional<Run> pinned_;
    std::vector<Earlier> earlier_;
    std::optional<Time> target_;
    Time set_out_from_{};
    Time end_{};
    ClientSet kept_;
    int version_ = 0;
};

}  // namespace replab

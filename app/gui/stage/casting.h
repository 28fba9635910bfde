#pragma once

#include "sim/lesson/staging.h"

namespace replab {

// Which machines are on the stage, and which client is in focus. The step proposes, and the learner
// overrules.
class Casting {
public:
    void stage(const Staging& staging);
    void restart();

    // A machine that is in another view changes places.
    void pick(int view, ClientId machine);
    void pick_all(const ViewList& machines);
    // Brings it into a view if need be, and into focus.
    void turn_to(ClientId client);

    // Until the learner picks, and unless the step names whom to watch, it turns to whoever has been kicked.
    void follow_the_action(const std::vector<Tile>& tiles);

    [[nodiscard]] const ViewList& machines() const { return machines_; }
    [[nodiscard]] ClientId focus() const { return focus_; }
    // The two that the charts draw.
    [[nodiscard]] Watched charted() const;

private:
    void bring_in(ClientId client);

    Staging staged_;
    ViewList machines_ = staged_.machines();
    ClientId focus_ = 0;
    bool was_picked_ = false;
};

}  // namespace replab

#pragma once

#include <QElapsedTimer>
#include <string>
#include <utility>

#include "sim/scenario/input.h"

namespace replab {

// Tells which changes are undone together: one drag, one spell of steering, or the settings of one click.
class Gesture {
public:
    // Notes the change, and says whether it starts a new gesture.
    bool begins_with(const Change& change) {
        const auto* const setting = std::get_if<Assignment>(&change);
        const std::string subject = setting != nullptr ? setting->path : std::to_string(change.index());
        const bool goes_on = std::exchange(subject_, subject) == subject;
        const bool is_fresh =
            !since_change_.isValid() || since_change_.hasExpired(goes_on ? ms_of_one_drag : ms_of_one_click);
        const bool is_steering_on =
            goes_on && std::holds_alternative<Steer>(change) && since_change_.isValid();
        since_change_.start();
        return is_fresh && !is_steering_on;
    }

    void end() { since_change_.invalidate(); }

private:
    static constexpr qint64 ms_of_one_drag = 1000;
    static constexpr qint64 ms_of_one_click = 40;

    std::string subject_;
    QElapsedTimer since_change_;
};

}  // namespace replab

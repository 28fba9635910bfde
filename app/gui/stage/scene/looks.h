#pragma once

#include <QPainter>

#include "sim/scenario/looks.h"

namespace replab {

// What one machine's copy of an actor's variable makes of its look.
struct LookState {
    double number = 0;  // of a rotator, the pitch
    double level = 0;   // from 0 to 1: shut to open, dark to lit, empty to full
};

// About the origin, mostly from -1 to 1. Numbers and names are not part of it.
void draw_look(QPainter& painter, Look look, LookState state);

}  // namespace replab

#pragma once

#include "tests/support/dice.h"
#include "tests/support/window_driver.h"

namespace replab {

// Clicks, types, drags, seeks and changes lessons at random. It cancels file dialogs, so it writes nothing.
class Monkey {
public:
    Monkey(WindowDriver& driver, Seed seed);

    void act();

private:
    QPoint any_point();
    void drag();
    void turn_the_wheel();
    void press_any_key();
    void type_any_text();
    void open_any_lesson();

    WindowDriver& driver_;
    QQuickWindow& window_;
    Dice dice_;
    std::vector<Lesson> lessons_;
};

}  // namespace replab

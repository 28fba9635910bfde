#include "app/gui/items/flash_strip_item.h"

#include <QPainter>
#include <algorithm>

namespace replab {

void FlashStripItem::paint(QPainter* painter) {
    painter->fillRect(boundingRect().toAlignedRect(), colors_.well);
    const Scenario& scenario = *playback_->frame_of(view_).scenario;
    const MachineView& machine = playback_->machine_of(view_);
    if (machine.kick) return;
    const int pitch = std::max(3, qRound(4 * unit_));
    const int rate = std::min(scenario.engine.tick_rate, 60);
    const auto tick_of = [&](Time time) { return (time + 1ms) * rate / 1s; };

    std::vector<int> flashes(
        std::min<std::size_t>(static_cast<int>(width()) / pitch, tick_of(effect_lifetime)));
    for (const Flashes& frame : machine.flashes) {
        const auto age = static_cast<std::size_t>(tick_of(machine.time) - tick_of(frame.time));
        if (age < flashes.size()) flashes[age] += frame.count;
    }

    // An even stream reaches a third of the way up.
    const double full = 3 * std::max(1.0, scenario.game.players * scenario.game.fire_rate / rate);
    const QColor& of_call =
        scenario.rpcs[builtin::multicast_fire].reliable ? colors_.reliable : colors_.unreliable;
    const QColor& color = scenario.game.flash == MuzzleFlash::counter ? colors_.good : of_call;
    for (int age = 0; age < size_of(flashes); ++age) {
        const int tall = static_cast<int>(std::ceil(height() * std::min(1.0, flashes[age] / full)));
        painter->fillRect(
            QRect{qRound(width()) - (age + 1) * pitch, qRound(height()) - tall, pitch - 1, tall}, color);
    }
}

}  // namespace replab

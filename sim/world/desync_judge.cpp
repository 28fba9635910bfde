#include "sim/world/desync_judge.h"

#include <algorithm>
#include <utility>

namespace replab {
namespace {

constexpr Time grace = 2s;

}  // namespace

bool DesyncJudge::Verdict::judge(const Tick& tick, ClientId client, const ActorTable::Property& truth,
                                 const Value& copy, Time received) {
    const Value& exact = truth.encoded.value;
    if (settled) last_right = last_equal = marked = tick.previous;
    settled = copy == exact;

    // A value that changes in nearly every frame is never caught up with, however well it is kept. A copy
    // that has got as far as an earlier value was right as of then.
    const int frames = static_cast<int>(0.75 * seconds(grace) * tick.scenario.engine.tick_rate);
    const Ring<Time>& changes = truth.changes;
    const bool never_rests =
        frames > 1 && changes.size() >= frames && changes[changes.size() - frames] > tick.now - grace;

    const bool is_right = settled || last_right == never;
    last_right = is_right ? tick.now : std::max(last_right, received);
    if (is_right || (copy.number - mark) * (exact.number - mark) >= 0) {
        const bool keeps_up = !wrong || tick.now - marked < grace / 2;
        if (never_rests && keeps_up) last_right = std::max(last_right, marked);
        mark = exact.number;
        marked = tick.now;
    }

    const bool was_wrong =
        std::exchange(wrong, tick.now - last_right > grace + tick.scenario.clients[client].net.latency());
    return wrong && !was_wrong;
}

}  // namespace replab

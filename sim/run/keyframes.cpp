#include "sim/run/keyframes.h"

#include <algorithm>
#include <numeric>

namespace replab {
namespace {

constexpr Time interval = 3s;
constexpr std::size_t fewest_kept = 4;
// Within about this far of the playhead, all places are equally likely to be wanted.
constexpr Time nearby = 120s;

Time time_of(const Keyframes::Keyframe& keyframe) {
    return keyframe.world->now();
}

}  // namespace

Keyframes::Keyframes(const World& start, std::size_t budget)
    : keyframes_{{std::make_shared<const World>(start), 0, start.approximate_bytes()}}, budget_(budget) {}

void Keyframes::offer(const World& world, int inputs_applied) {
    const auto after = std::ranges::upper_bound(keyframes_, world.now(), {}, time_of);
    if (world.now() - time_of(*(after - 1)) < interval ||
        (after != keyframes_.end() && time_of(*after) - world.now() < interval / 2))
        return;
    auto snapshot = std::make_shared<World>(world);
    snapshot->forget_pictures();
    keyframes_.insert(after, {snapshot, inputs_applied, snapshot->approximate_bytes()});
    while (bytes() > budget_ && keyframes_.size() > fewest_kept) thin(world.now());
}

const Keyframes::Keyframe& Keyframes::before(Time time) const {
    return *(std::ranges::upper_bound(keyframes_, std::max<Time>(time, 0s), {}, time_of) - 1);
}

void Keyframes::drop_after(Time time, int inputs_applied) {
    std::erase_if(keyframes_, [&](const Keyframe& each) {
        return time_of(each) > time || each.inputs_applied > inputs_applied;
    });
}

std::size_t Keyframes::bytes() const {
    return std::accumulate(keyframes_.begin(), keyframes_.end(), std::size_t{},
                           [](std::size_t sum, const Keyframe& each) { return sum + each.bytes; });
}

// Drops the one that leaves the smallest gap for its distance from the playhead.
void Keyframes::thin(Time playhead) {
    const auto worth = [&](int at) {
        return seconds(time_of(keyframes_[at + 1]) - time_of(keyframes_[at - 1])) /
               seconds(std::chrono::abs(time_of(keyframes_[at]) - playhead) + nearby);
    };
    int least = 1;
    for (int at = 2; at + 1 < size_of(keyframes_); ++at) {
        if (worth(at) < worth(least)) least = at;
    }
    keyframes_.erase(keyframes_.begin() + least);
}

}  // namespace replab

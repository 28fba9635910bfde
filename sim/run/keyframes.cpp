#include "sim/run/keyframes.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace replab {
namespace {

constexpr Time interval = 3s;
constexpr std::size_t fewest_kept = 4;
constexpr std::size_t largest_copy = Keyframes::default_budget;
constexpr Time longest_short_run = 6min;

// In a long run, keyframes this near the playhead lie this many times closer, so that scrubbing stays quick.
constexpr Time nearby = 20s;
constexpr double nearby_density = 8;

Time time_of(const Keyframes::Keyframe& keyframe) {
    return keyframe.world->now();
}

}  // namespace

Keyframes::Keyframes(const World& start, std::size_t budget)
    : keyframes_{{std::make_shared<const World>(start), 0, start.approximate_bytes()}}, budget_(budget) {}

void Keyframes::offer(const World& world, int inputs_applied, Time playhead) {
    const auto after = std::ranges::upper_bound(keyframes_, world.now(), {}, time_of);
    if (world.now() - time_of(*(after - 1)) < interval ||
        (after != keyframes_.end() && time_of(*after) - world.now() < interval / 2))
        return;
    // The latest may have been thinned out at once, and must not be taken again on every frame.
    if (world.now() >= latest_taken_ && world.now() - latest_taken_ < interval) return;
    latest_taken_ = world.now();
    const std::size_t size = world.approximate_bytes();
    if (size > largest_copy) return;
    // A long run's history needs room too.
    const std::size_t room = is_short() ? budget_ : budget_ / 8 * 7;
    const bool would_be_thinned =
        after != keyframes_.end() && bytes() + size > room && keyframes_.size() >= fewest_kept &&
        worth(time_of(*(after - 1)), world.now(), time_of(*after), playhead) <= least_useful(playhead).second;
    if (would_be_thinned) return;

    auto snapshot = std::make_shared<World>(world);
    snapshot->forget_pictures();
    keyframes_.insert(after, {snapshot, inputs_applied, size});
    while (bytes() > room && keyframes_.size() > fewest_kept)
        keyframes_.erase(keyframes_.begin() + least_useful(playhead).first);
}

bool Keyframes::is_too_large(const World& world) {
    return world.approximate_bytes() > largest_copy;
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

bool Keyframes::is_short() const {
    return time_of(keyframes_.back()) <= longest_short_run;
}

// The gap that there would be without it.
double Keyframes::worth(Time before, Time at, Time after, Time playhead) const {
    const bool is_near = std::chrono::abs(at - playhead) < nearby;
    return seconds(after - before) * (is_near && !is_short() ? nearby_density : 1);
}

std::pair<int, double> Keyframes::least_useful(Time playhead) const {
    std::pair least{1, std::numeric_limits<double>::infinity()};
    for (int at = 1; at + 1 < size_of(keyframes_); ++at) {
        const double its = worth(time_of(keyframes_[at - 1]), time_of(keyframes_[at]),
                                 time_of(keyframes_[at + 1]), playhead);
        if (its < least.second) least = {at, its};
    }
    return least;
}

}  // namespace replab

#pragma once

#include "sim/base/ring.h"
#include "sim/game/effect.h"

namespace replab {

// The effects that a machine still shows. They expire by the frame, without being read: by then they have
// long left the cache.
class EffectLog {
public:
    static constexpr int most_kept = 4096;

    void add(const Effect& effect) {
        if (effects_.size() == most_kept) {
            effects_.drop_front(1);
            if (--batches_.front().effects == 0) batches_.drop_front(1);
        }
        if (batches_.empty() || batches_.back().time != effect.time) batches_.push_back({effect.time});
        ++batches_.back().effects;
        effects_.push_back(effect);

        if (effect.kind != Effect::Kind::shot) return;
        if (flashes_.empty() || flashes_.back().time != effect.time) flashes_.push_back({effect.time});
        ++flashes_.back().count;
    }

    void expire(Time now) {
        while (!batches_.empty() && now - batches_.front().time > effect_lifetime)
            effects_.drop_front(batches_.pop_front().effects);
        while (!flashes_.empty() && now - flashes_.front().time > effect_lifetime) flashes_.drop_front(1);
    }

    [[nodiscard]] const Ring<Effect>& effects() const { return effects_; }
    // Complete even when there are more effects than are kept.
    [[nodiscard]] const Ring<Flashes>& flashes() const { return flashes_; }

private:
    struct Batch {
        Time time{};
        int effects = 0;
    };

    Ring<Effect> effects_;
    Ring<Batch> batches_;
    Ring<Flashes> flashes_;
};

}  // namespace replab

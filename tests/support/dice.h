#pragma once

#include "sim/base/ids.h"
#include "sim/base/random.h"

namespace replab {

// A stream of draws that is the same on every platform, so that a seed reproduces a failure anywhere.
class Dice {
public:
    explicit Dice(Seed seed) : seed_(seed) {}

    double share() { return draw(seed_, Purpose::aim, ++rolls_); }
    int below(int limit) { return static_cast<int>(share() * limit); }

    template <class List>
    const auto& one_of(const List& list) {
        return list[below(size_of(list))];
    }

private:
    Seed seed_;
    int rolls_ = 0;
};

}  // namespace replab

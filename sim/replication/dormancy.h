#pragma once

#include "sim/scenario/declarations.h"

namespace replab {

// A Set node in an actor's own Blueprint flushes it. One in a component's does not, and neither does C++.
constexpr bool flushes_when_set(const PropertyDecl& property) {
    return property.blueprint && property.replicated && !property.component;
}

// A dormant actor's properties are not compared, so its changes reach nobody. A flush has them compared once.
class DormancyState {
public:
    void flush() { flush_asked_ = true; }

    void take_comparison() {
        flush_asked_ = false;
        ever_compared_ = true;
    }

    [[nodiscard]] bool sleeps(Dormancy dormancy) const {
        return dormancy != Dormancy::awake && !flush_asked_;
    }

    // DORM_Initial: until its first flush, the level's copy is all that clients get, and no channel is
    // opened.
    [[nodiscard]] bool is_untouched(Dormancy dormancy) const {
        return dormancy == Dormancy::initial && !ever_compared_;
    }

private:
    bool flush_asked_ = false;
    bool ever_compared_ = false;
};

}  // namespace replab

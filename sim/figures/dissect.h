#pragma once

#include <string>
#include <vector>

#include "sim/figures/figure.h"
#include "sim/trace/trace.h"

namespace replab {

// A packet taken apart. The parts at each depth add up to the one above them, and all to the packet's size.
struct Dissection {
    struct Part {
        int depth = 0;
        std::string name;
        std::string value{};
        int bits = 0;
        Ink ink = Ink::quiet;
    };

    std::vector<Part> parts{};
    std::string fate{};
};

// The record must hold its whole packet.
Dissection dissect(const PacketRecord& packet, const Scenario& scenario, const ActorDirectory& actors,
                   Time now);

}  // namespace replab

#pragma once

#include <string>
#include <vector>

#include "sim/figures/figure.h"
#include "sim/run/run.h"

namespace replab {

// What one RPC, property or population costs, summed over every connection. Rates are of the last two whole
// seconds.
struct ProfileRow {
    std::string name{};
    Ink ink = Ink::quiet;
    bool is_rpc = false;
    double count = 0;  // calls before fan-out, or changes
    double count_per_second = 0;
    double bytes = 0;
    double bytes_per_second = 0;
    double share = 0;  // of the bytes a second
    std::string fates{};
};

using Profile = std::vector<ProfileRow>;

// Everything that has been called or changed, costliest first. Packet headers have a row, so the shares add
// up.
Profile profile_of(const Run& run);

// "12 lost, 3 resent": what became of a call other than running.
std::string other_fates(const RpcCounters& rpc);

}  // namespace replab

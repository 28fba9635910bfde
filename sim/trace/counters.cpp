#include "sim/trace/counters.h"

#include <algorithm>

namespace replab {
namespace {

template <class Elements>
void add_each(Elements& sums, const Elements& parts) {
    for (std::size_t index = 0; index < sums.size(); ++index) sums[index] += parts[index];
}

}  // namespace

RpcCounters& RpcCounters::operator+=(const RpcCounters& other) {
    called += other.called;
    bits += other.bits;
    add_each(fates, other.fates);
    delay_total += other.delay_total;
    delay_max = std::max(delay_max, other.delay_max);
    return *this;
}

PropertyCounters& PropertyCounters::operator+=(const PropertyCounters& other) {
    using C = PropertyCounters;
    for (const auto sum : {&C::changes, &C::overwritten, &C::dormant, &C::lost, &C::received, &C::notifies}) {
        this->*sum += other.*sum;
    }
    stale_max = std::max(stale_max, other.stale_max);
    return *this;
}

Counters& Counters::operator+=(const Counters& other) {
    using C = Counters;
    add_each(rpcs, other.rpcs);
    add_each(properties, other.properties);
    add_each(kicks, other.kicks);
    for (const auto sum : {&C::reliable_total, &C::reliable_samples, &C::packets_sent, &C::packets_lost,
                           &C::bytes_down, &C::bytes_up, &C::shots, &C::hits, &C::deaths, &C::aoe_casts,
                           &C::cues_raised, &C::cues_played, &C::cue_warnings, &C::corrections}) {
        this->*sum += other.*sum;
    }
    first_kick = std::min(first_kick, other.first_kick);
    reliable_peak = std::max(reliable_peak, other.reliable_peak);
    correction_total += other.correction_total;
    correction_max = std::max(correction_max, other.correction_max);
    ui_desync += other.ui_desync;
    return *this;
}

}  // namespace replab

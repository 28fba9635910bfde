#include "tests/support/linked_pair.h"

#include <utility>

namespace replab {

LinkedPair::LinkedPair(const Settings& settings) : scenario_(scenario_of("", settings)) {}

void LinkedPair::send(ActorId actor, const std::string& name, int bytes, bool reliable) {
    server_.send_call(
        tick(),
        {.reliable = reliable, .actor = actor, .bits = 8 * bytes, .serial = size_of(sent_), .time = now_});
    sent_.push_back(name);
}

void LinkedPair::black_out(Time length) {
    down_.black_out_until(now_ + length);
    up_.black_out_until(now_ + length);
}

void LinkedPair::advance_one_tick() {
    server_.flush(tick(), down_);
    previous_ = std::exchange(now_, frame_after(now_, scenario_.engine.tick_rate));

    Inbox inbox;
    client_.receive(tick(), down_, inbox);
    for (const Arrival& call : inbox.arrivals()) received_.push_back(sent_.at(call.message->serial));
    client_.flush(tick(), up_);
    server_.receive(tick(), up_, inbox);
}

void LinkedPair::advance(Time length) {
    for (const Time end = now_ + length; now_ < end;) advance_one_tick();
}

}  // namespace replab

#include <algorithm>

#include "tests/support/catch.h"
#include "tests/support/linked_pair.h"

namespace replab {
namespace {

constexpr ActorId speaker = 1;

void stream_unreliable_calls(LinkedPair& pair, int count, int bytes = 4) {
    for (int call = 0; call < count; ++call) {
        pair.send_unreliable(speaker, std::to_string(call), bytes);
        pair.advance_one_tick();
    }
    pair.settle();
}

TEST_CASE("jitter and duplication neither lose, repeat nor reorder a call") {
    LinkedPair clean;
    LinkedPair rough{{"net.latency=300ms", "net.jitter=140ms", "net.duplication=50%"}};
    stream_unreliable_calls(clean, 300);
    stream_unreliable_calls(rough, 300);
    CHECK(clean.received().size() == 300);
    CHECK(rough.received() == clean.received());
}

TEST_CASE("a packet that is overtaken is lost") {
    LinkedPair pair{{"net.latency=60ms", "net.reordering=10%"}};
    stream_unreliable_calls(pair, 1000);
    CHECK(pair.calls_that(Fate::lost) == Approx(90).margin(30));
    CHECK(size_of(pair.received()) + pair.calls_that(Fate::lost) == 1000);
}

TEST_CASE("loss takes its share, evenly or in bursts") {
    const bool bursts = GENERATE(false, true);
    LinkedPair pair{{"net.loss=20%", bursts ? "net.loss_burst=200ms" : "net.loss_burst=0"}};
    stream_unreliable_calls(pair, 6000);
    int gaps = 0;
    for (int at = 1; at < size_of(pair.received()); ++at) {
        if (std::stoi(pair.received()[at]) != std::stoi(pair.received()[at - 1]) + 1) ++gaps;
    }
    CHECK(pair.calls_that(Fate::lost) == Approx(1200).epsilon(0.15));
    CHECK(static_cast<double>(pair.calls_that(Fate::lost)) / gaps ==
          Approx(bursts ? 7.5 : 1.25).epsilon(0.15));
}

TEST_CASE("what is lost at 2 % is also lost at 5 %") {
    LinkedPair light{{"net.down.loss=2%"}};
    LinkedPair heavy{{"net.down.loss=5%"}};
    stream_unreliable_calls(light, 1000);
    stream_unreliable_calls(heavy, 1000);
    CHECK(heavy.received().size() < light.received().size());
    CHECK(std::ranges::includes(
        light.received(), heavy.received(), {}, [](const auto& call) { return std::stoi(call); },
        [](const auto& call) { return std::stoi(call); }));
}

TEST_CASE("a link carries no more than its physical rate") {
    LinkedPair pair{{"net.down.bandwidth=10kB/s"}};
    stream_unreliable_calls(pair, 300, 900);  // 947 bytes on the wire, for 10 s
    CHECK(size_of(pair.received()) == Approx(10'000 * 10.25 / 947).margin(2));
}

}  // namespace
}  // namespace replab

#include "tests/support/catch.h"
#include "tests/support/linked_pair.h"

namespace replab {
namespace {

constexpr ActorId door = 1;
constexpr ActorId lamp = 2;

void lose_the_first_of_three_calls(LinkedPair& pair) {
    pair.drop_next_packet(Direction::to_client);
    pair.send_reliable(door, "open");
    pair.advance_one_tick();
    pair.send_reliable(door, "close");
    pair.send_reliable(lamp, "on");
    pair.settle();
}

void send_each_tick(LinkedPair& pair, int calls, Time length) {
    for (const Time end = pair.now() + length; pair.now() < end && !pair.server().kick();) {
        pair.advance_one_tick();
        for (int call = 0; call < calls; ++call) pair.send_reliable(door, "knock");
    }
}

TEST_CASE("a lost reliable call holds back later ones on its channel only") {
    LinkedPair pair{{"net.latency=100ms"}};
    lose_the_first_of_three_calls(pair);
    CHECK(pair.received() == Calls{"on", "open", "close"});
    CHECK(pair.calls_that(Fate::resent) == 1);
    CHECK(pair.calls_that(Fate::waited) == 1);
}

TEST_CASE("under textbook rules it holds back every reliable call") {
    LinkedPair pair{{"net.latency=100ms", "engine.rules=textbook"}};
    lose_the_first_of_three_calls(pair);
    CHECK(pair.received() == Calls{"open", "close", "on"});
}

TEST_CASE("an unreliable call overtakes a gap, and a lost one is never resent") {
    LinkedPair pair{{"net.latency=100ms"}};
    pair.drop_next_packet(Direction::to_client);
    pair.send_reliable(door, "open");
    pair.send_unreliable(door, "creak");
    pair.advance_one_tick();
    pair.send_unreliable(door, "slam");
    pair.settle();
    CHECK(pair.received() == Calls{"slam", "open"});
    CHECK(pair.calls_that(Fate::lost) == 1);
}

TEST_CASE("there is no resend timer: a loss comes to light when a later packet is acked") {
    LinkedPair pair;
    pair.black_out(2s);
    pair.send_reliable(door, "open");
    pair.advance(2s);
    CHECK(pair.calls_that(Fate::resent) == 0);
    pair.advance(300ms);
    CHECK(pair.received() == Calls{"open"});
}

TEST_CASE("a lost ack is repeated, and causes no resend") {
    LinkedPair pair{{"net.latency=100ms"}};
    pair.drop_next_packet(Direction::to_server);
    pair.send_reliable(door, "open");
    pair.settle();
    CHECK(pair.counters().packets_lost == 1);
    CHECK(pair.calls_that(Fate::resent) == 0);
    CHECK(pair.server().fullest_buffer() == 0);
}

TEST_CASE("slots are freed from the oldest only") {
    LinkedPair pair{{"net.latency=400ms"}};
    pair.drop_next_packet(Direction::to_client);
    for (int call = 0; call < 5; ++call) {
        pair.send_reliable(door, "knock");
        pair.advance_one_tick();
    }
    pair.advance(550ms);  // the later four have been acked, and the first has not
    CHECK(pair.server().fullest_buffer() == 5);
    pair.settle();
    CHECK(pair.server().fullest_buffer() == 0);
}

TEST_CASE("back-to-back calls on one actor share a slot, unless another actor comes between") {
    LinkedPair pair;
    for (int call = 0; call < 10; ++call) pair.send_reliable(door, "knock");
    CHECK(pair.server().fullest_buffer() == 1);
    pair.send_reliable(lamp, "on");
    pair.send_reliable(door, "knock");
    CHECK(pair.server().fullest_buffer() == 2);
    pair.settle();
    CHECK(pair.received().size() == 12);
}

TEST_CASE("a large call takes a slot for each piece, and runs once") {
    LinkedPair pair{{"net.latency=100ms"}};
    pair.drop_next_packet(Direction::to_client);
    pair.send_reliable(door, "map", 9'500);
    CHECK(pair.server().fullest_buffer() == 10);
    pair.settle();
    CHECK(pair.received() == Calls{"map"});
}

TEST_CASE("a large unreliable call is lost with any of its pieces") {
    LinkedPair pair;
    pair.drop_next_packet(Direction::to_client);
    pair.send_unreliable(door, "first", 3'000);
    pair.send_unreliable(door, "second", 3'000);
    pair.settle();
    CHECK(pair.received() == Calls{"second"});
    CHECK(pair.calls_that(Fate::lost) == 1);
}

TEST_CASE("a call over 64 KB is refused, and nobody is kicked") {
    LinkedPair pair;
    pair.send_reliable(door, "fits", 65'536);
    pair.send_reliable(door, "too large", 65'537);
    pair.settle();
    CHECK(pair.received() == Calls{"fits"});
    CHECK(pair.calls_that(Fate::too_large) == 1);
    CHECK_FALSE(pair.server().kick());
}

TEST_CASE("the call that would take the last slot closes the connection") {
    LinkedPair pair{{"engine.rules=textbook"}};
    for (int call = 0; call < 255; ++call) pair.send_reliable(door, "knock");
    CHECK_FALSE(pair.server().kick());
    pair.send_reliable(door, "last straw");
    CHECK_THAT(pair.server().kick().value().log_line, says("on 'Character_2': Reliable buffer overflow."));
}

TEST_CASE("slots in use are the rate times the time to an ack") {
    const int latency_ms = GENERATE(200, 400, 600);
    LinkedPair pair{{"engine.rules=textbook", "net.latency=" + std::to_string(latency_ms) + "ms"}};
    send_each_tick(pair, 10, 3s);
    CHECK(pair.server().fullest_buffer() == Approx(300 * latency_ms / 1000.0).margin(20));  // two frames
}

TEST_CASE("a blackout kicks at the capacity divided by the rate") {
    const int calls_a_tick = GENERATE(1, 4, 16);
    LinkedPair pair{{"engine.rules=textbook"}};
    pair.black_out(20s);
    send_each_tick(pair, calls_a_tick, 20s);
    CHECK(seconds(pair.server().kick().value().time) == Approx(256.0 / (30 * calls_a_tick)).margin(1.0 / 30));
}

TEST_CASE("an idle side sends a packet at least every 0.2 s, and silence closes the connection") {
    LinkedPair pair{{"engine.timeout=2s"}};
    pair.advance(10s);
    CHECK_FALSE(pair.server().kick());
    pair.black_out(3s);
    pair.advance(3s);
    CHECK(pair.server().kick().value().reason == CloseReason::timeout);
    CHECK(seconds(pair.server().kick().value().time) == Approx(11.9).margin(0.15));
}

// Links

void stream_unreliable_calls(LinkedPair& pair, int count, int bytes = 4) {
    for (int call = 0; call < count; ++call) {
        pair.send_unreliable(door, std::to_string(call), bytes);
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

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
    CHECK(pair.server().channels().fullest_buffer() == 0);
}

TEST_CASE("slots are freed from the oldest only") {
    LinkedPair pair{{"net.latency=400ms"}};
    pair.drop_next_packet(Direction::to_client);
    for (int call = 0; call < 5; ++call) {
        pair.send_reliable(door, "knock");
        pair.advance_one_tick();
    }
    pair.advance(550ms);  // the later four have been acked, and the first has not
    CHECK(pair.server().channels().fullest_buffer() == 5);
    pair.settle();
    CHECK(pair.server().channels().fullest_buffer() == 0);
}

TEST_CASE("back-to-back calls on one actor share a slot, unless another actor comes between") {
    LinkedPair pair;
    for (int call = 0; call < 10; ++call) pair.send_reliable(door, "knock");
    CHECK(pair.server().channels().fullest_buffer() == 1);
    pair.send_reliable(lamp, "on");
    pair.send_reliable(door, "knock");
    CHECK(pair.server().channels().fullest_buffer() == 2);
    pair.settle();
    CHECK(pair.received().size() == 12);
}

TEST_CASE("a large call takes a slot for each piece, and runs once") {
    LinkedPair pair{{"net.latency=100ms"}};
    pair.drop_next_packet(Direction::to_client);
    pair.send_reliable(door, "map", 9'500);
    CHECK(pair.server().channels().fullest_buffer() == 10);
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
    CHECK(pair.server().channels().fullest_buffer() ==
          Approx(300 * latency_ms / 1000.0).margin(20));  // two frames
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

}  // namespace
}  // namespace replab

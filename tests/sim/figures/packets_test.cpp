#include "sim/figures/charts.h"
#include "sim/figures/dissect.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

const char* const pinging = R"(
    actor = [{ name = "Chest" }]
    rpc = [{ name = "Ping", actor = "Chest", kind = "NetMulticast" }]
    rule = [{ every = "frame", do = [{ call = "Ping" }] }])";

TEST_CASE("a packet's parts add up to its size, at every depth") {
    Run run{
        scenario_of(pinging, {GENERATE("engine.rules=textbook", "engine.rules=ue5"), "rpc.Ping.bytes=1500",
                              "weapon.kind=rocket", "aoe.interval=500ms", "net.loss=10%", "net.latency=100ms",
                              "rpc.Multicast_Fire.reliable=true", "weapon.fire_rate=40"})};
    run.advance_to(2s);
    run.keep_packets_of(ClientSet{}.set(0));
    int packets = 0;
    for (const Ring<PacketRecord>& one_way : run.world().trace().recent(0).packets) {
        for (const PacketRecord& packet : one_way) {
            std::vector<Dissection::Part> parts =
                dissect(packet, run.world().scenario(), run.world().actors(), 2s).parts;
            parts.insert(parts.begin(), {-1, "The packet", "", 8 * packet.bytes});
            for (auto whole = parts.begin(); whole != parts.end(); ++whole) {
                int sum = 0;
                for (auto part = whole + 1; part != parts.end() && part->depth > whole->depth; ++part)
                    sum += part->depth == whole->depth + 1 ? part->bits : 0;
                CAPTURE(whole->name);
                REQUIRE((sum == 0 || sum == whole->bits));
                REQUIRE(whole->bits >= 0);
            }
            ++packets;
        }
    }
    CHECK(packets > 200);
}

TEST_CASE("the sequence chart shows a loss, the ack that tells of it, the wait and the resend") {
    Run run{quiet_scenario_of(pinging, {"rpc.Ping.reliable=true", "net.latency=100ms"}),
            {{0s, Trouble{Trouble::Kind::drop_down, 0, 0s, 40}}}};
    run.keep_packets_of(ClientSet{}.set());
    run.advance_to(2s);
    const Figure figure = figure_of(**find_chart("sequence"), run, {{0, 1}, 0s, 2s});
    std::vector<std::string> labels;
    for (const Figure::Arrow& arrow : figure.arrows) {
        if (!arrow.label.empty()) labels.push_back(arrow.label);
    }
    CHECK(labels == std::vector<std::string>{"40 lost", "ack: no 40", "resend"});
    REQUIRE(figure.bands.size() == 1);
    CHECK(figure.bands[0].to - figure.bands[0].from == Approx(0.15).margin(0.04));
}

TEST_CASE("the sequence chart shows the channel of a followed actor closing, and keeps it in view") {
    Run run{quiet_scenario_of(pinging), {}};
    run.keep_packets_of(ClientSet{}.set());
    run.advance_to(500ms);
    run.apply(assignment_of(run.start(), "actor.Chest.cull_distance=1cm"));
    run.advance_to(6900ms);
    const NetField ping{true, size_of(run.start().rpcs) - 1};
    const Figure figure = figure_of(**find_chart("sequence"), run, {{0, 1}, 0s, 7s, {ping}});
    CHECK(figure.x.min == 5);
    REQUIRE(figure.arrows.size() == 2);
    CHECK(figure.arrows[0].label == "close Chest");
    CHECK(figure.arrows[0].sent == Approx(5.5).margin(0.1));
}

}  // namespace
}  // namespace replab

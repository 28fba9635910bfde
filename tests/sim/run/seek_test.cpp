#include "sim/figures/compare.h"
#include "sim/run/experiment.h"
#include "sim/run/frame.h"
#include "tests/support/catch.h"
#include "tests/support/generated.h"
#include "tests/support/played.h"

namespace replab {
namespace {

std::vector<Input> some_inputs() {
    return {{0s, Assignment{"net.jitter", 0.01}},
            {1234ms, Assignment{"players", 10}},
            {4s, Steer{0, Controls{.move = {1, 0}, .fire = true}}},
            {4s, Trouble{Trouble::Kind::spike, 2, 300ms}},
            {7s, Reconnect{1}},
            {9001ms, Trouble{Trouble::Kind::server_hitch, 0, 200ms}}};
}

Run played_to(Time time, std::vector<Input> inputs = some_inputs()) {
    Run run{busy_fight(), std::move(inputs)};
    run.advance_to(time);
    return run;
}

TEST_CASE("seeking equals straight play, whatever the keyframe budget") {
    const std::size_t budget = GENERATE(std::size_t{1}, Keyframes::default_budget);
    Run run{busy_fight(), some_inputs(), budget};
    for_generated(20, [&] {
        const Time time = any_of(0, 1) == 0 ? Time{any_of(0, 16'000'000)} : 1s * any_of(0, 16);
        run.seek(time);
        const Run straight = played_to(time);
        const Frame seen = picture(run.world(), {0, 1});
        const Frame expected = picture(straight.world(), {0, 1});
        RC_ASSERT(run.world().digest() == straight.world().digest());
        RC_ASSERT(run.inputs_applied() == straight.inputs_applied());
        RC_ASSERT(seen.machines[1].projectiles.size() == expected.machines[1].projectiles.size());
        RC_ASSERT(seen.machines[1].connection.down.bytes == expected.machines[1].connection.down.bytes);
    });
    const Run straight = played_to(run.end());
    CHECK(run.history().samples().size() == straight.history().samples().size());
    CHECK(run.incidents().size() == straight.incidents().size());
}

TEST_CASE("keyframes stay within their budget") {
    Run run{busy_fight(), {}, 6'000'000};
    run.advance_to(60s);
    CHECK(run.keyframes().bytes() <= 6'000'000);
    CHECK(run.keyframes().before(60s).world->now() > 60s - 3100ms);
}

Time longest_replay(const Run& run, Time from, Time to) {
    Time longest{};
    for (Time time = from; time <= to; time += 1s)
        longest = std::max(longest, time - run.keyframes().before(time).world->now());
    return longest;
}

TEST_CASE("keyframes cover a short run evenly, and a long one best at the playhead") {
    Scenario scenario;
    assign(scenario, {"players", 1});
    Run measured{scenario};
    measured.advance_to(5min);
    Run run{scenario, {}, measured.keyframes().bytes() / 3};

    run.advance_to(5min);
    for (const Time time : {10s, 25s, 40s, 55s}) run.seek(time);
    CHECK(longest_replay(run, 0s, 5min) <= 2 * 3 * 3s);

    run.advance_to(30min);
    CHECK(longest_replay(run, 0s, 30min) < 3 * 30min / 25);  // a third of 100 keyframes, less a quarter
    CHECK(longest_replay(run, 30min - 10s, 30min) < longest_replay(run, 0s, 10min) / 4);
}

TEST_CASE("a flood of calls in flight is not copied into a keyframe") {
    Run run{scenario_of(
        "", {"players=48", "weapon.fire_rate=120", "rpc.Multicast_Fire.reliable=true", "net.latency=2s"})};
    run.advance_to(3500ms);
    CHECK(Keyframes::is_too_large(run.world()));
    CHECK(run.keyframes().before(3500ms).world->now() == 0s);
}

TEST_CASE("a fork with no change equals its parent") {
    const Run parent = played_to(10s, {});
    Run fork = parent;
    fork.seek(1500ms);
    fork.apply(Assignment{"net.loss", 0.03});
    CHECK(fork.end() == 1500ms);
    CHECK(std::ranges::none_of(fork.incidents(),
                               [](const Incident& incident) { return incident.kick != nullptr; }));
    fork.advance_to(10s);
    CHECK(fork.world().digest() == parent.world().digest());
    CHECK(fork.history().samples().size() == parent.history().samples().size());
    CHECK(fork.incidents().size() == parent.incidents().size());
}

TEST_CASE("a change in the past forks there, and undo brings the old future back") {
    Experiment experiment;
    experiment.start(busy_fight(), some_inputs());
    const auto go_to = [&](Time time) -> const World& {
        experiment.seek(time);
        experiment.finish_seeking();
        return experiment.run().world();
    };
    const std::uint64_t before = go_to(10s).digest();
    experiment.seek(1500ms);
    experiment.begin_change();
    experiment.apply(Assignment{"rpc.Multicast_Fire.reliable", 0});
    CHECK(experiment.end() == 1500ms);
    CHECK(metric_of(go_to(10s), "kicks") == 0);

    REQUIRE(experiment.undo());
    CHECK(go_to(10s).digest() == before);
    CHECK_FALSE(experiment.undo());
}

TEST_CASE("a long seek reports its progress, and gives way to a newer one") {
    Experiment experiment;
    experiment.start(busy_fight());
    experiment.seek(100s);
    for (int frame = 0; frame < 300; ++frame) experiment.work();
    CHECK(experiment.progress() == Approx(0.1).margin(0.001));
    experiment.seek(3s);
    experiment.finish_seeking();
    CHECK(experiment.run().world().digest() == played_to(3s, {}).world().digest());
}

TEST_CASE("B replays the pinned fight from its start, on one playhead") {
    Experiment experiment;
    experiment.start(busy_fight());
    experiment.seek(6s);
    experiment.pin();
    CHECK(compare(*experiment.pinned(), experiment.run()).rows.empty());

    experiment.apply(Assignment{"rpc.Multicast_Fire.reliable", 0});
    experiment.finish_seeking();
    const Run& a = *experiment.pinned();
    const Run& b = experiment.run();
    CHECK(b.world().now() == 6s);
    CHECK(metric_of(b.world(), "rpc.Multicast_Fire.resent") == 0);

    const Comparison comparison = compare(a, b);
    CHECK(comparison.differences == "Multicast_Fire Reliable → Unreliable");
    CHECK(comparison.rows.front().metric == "kicks");
    CHECK(comparison.rows.front().change() == "−100 %");
    const Figure figure = figure_of(**find_chart("reliable_buffer"), a, b, {{0, 1}, 0s, 6s});
    CHECK(std::ranges::max(figure.lines.at(0).values) == 256);
    CHECK(std::ranges::max(figure.lines.at(1).values) < 100);
}

}  // namespace

}  // namespace replab

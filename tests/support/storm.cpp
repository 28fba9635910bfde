#include "tests/support/storm.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>

#include "sim/explain/explain.h"
#include "sim/run/run.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"
#include "tests/support/actor_writer.h"
#include "tests/support/dice.h"
#include "tests/support/invariants.h"
#include "tests/support/played.h"

namespace replab {
namespace {

constexpr Time longest_storm = 4s;
constexpr Time longest_trouble = 2s;
constexpr Time calm_for = 14s;
constexpr Time longest_journey = 2s;

// Larger ones only make a storm slow.
constexpr double largest_population = 70;

// A storm ends early after this many calls' fates, so that the wildest settings take no longer than the rest.
constexpr std::size_t most_events = 150'000;

// Either end of the range, or anywhere in it with the small values as likely as the large.
double any_value(Dice& dice, const Field& field) {
    if (field.unit == Unit::choice) return dice.below(size_of(field.choices));
    if (field.unit == Unit::toggle) return dice.below(2);
    const double way = dice.share();
    if (way < 0.08) return accepts(field, 0) ? 0 : field.min;
    if (way < 0.16) return field.min;
    if (way < 0.24) return field.max;
    const double span = (field.max - field.min) / (1 << dice.below(field.max - field.min > 1000 ? 18 : 7));
    const double value = field.min + span * dice.share();
    return field.unit == Unit::count ? std::round(value) : value;
}

Assignment any_assignment(Dice& dice, const std::vector<Setting>& settings) {
    const Setting& setting = dice.one_of(settings);
    const double value = any_value(dice, *setting.field);
    const bool is_a_population = setting.path.starts_with("actor.") && setting.path.ends_with(".count");
    return {setting.path, is_a_population ? std::fmod(value, largest_population) : value};
}

Change any_change(Dice& dice, const std::vector<Setting>& settings, int players) {
    const ClientId client = dice.below(players);
    switch (dice.below(8)) {
        case 0: return Reconnect{client};
        case 1:
            return Trouble{static_cast<Trouble::Kind>(dice.below(7)), client,
                           longest_trouble * dice.below(100) / 100};
        case 2:
            return Steer{
                client,
                Controls{
                    {dice.share() - 0.5, dice.share() - 0.5}, {}, dice.below(2) == 0, dice.below(2) == 0}};
        case 3: return Assignment{"players", 1.0 + dice.below(std::min(max_players, players + 2))};
        default: return any_assignment(dice, settings);
    }
}

// Those of the game, the network and the engine come up as often as all the declarations' together.
std::vector<Setting> settings_to_draw_from(const Scenario& stage) {
    std::vector<Setting> settings = settings_of_client(0);
    for (const Setting& setting : settings_of(stage)) {
        const bool is_general =
            setting.group == "Game" || setting.group == "Network" || setting.group == "Engine";
        settings.insert(settings.end(), is_general ? 2 : 1, setting);
    }
    return settings;
}

// Played by a Run instead, with keyframes and pictures, and reached by a seek.
void check_replay(const Scenario& start, const std::vector<Input>& inputs, const World& world) {
    Run run{start, inputs};
    run.keep_packets_of(ClientSet{}.set(0));
    run.advance_to(world.now());
    for (const Incident& incident : run.incidents()) {
        if (explain(incident).chain.back().time > incident.time)
            throw std::logic_error{"a cause comes after its effect:\n" + explain(incident).text({})};
    }
    run.seek(world.now() / 3);
    run.seek(world.now());
    if (run.world().digest() != world.digest()) throw std::logic_error{"a seek gives another digest"};
}

}  // namespace

Storm::Storm(Seed seed)
    : seed_(seed),
      stage_(scenario_of(seed % 3 == 0 ? lesson_with_random_actor(seed) : std::string{storm_stage})),
      length_(longest_storm) {
    Dice dice{seed};
    const std::vector<Setting> settings = settings_to_draw_from(stage_);
    const int players = 1 + dice.below(dice.below(40) == 0 ? max_players : 6);
    settings_.push_back({"players", to_setting(players)});
    for (int left = dice.below(50); left > 0; --left) settings_.push_back(any_assignment(dice, settings));
    for (int left = dice.below(24); left > 0; --left)
        inputs_.push_back({length_ * dice.below(1000) / 1000, any_change(dice, settings, players)});
    std::ranges::stable_sort(inputs_, {}, &Input::time);
}

// Everything as on the stage, on a clean and ample network, with nothing more to say.
std::vector<Assignment> Storm::calm() const {
    std::vector<Assignment> changes;
    for (const Setting& setting : settings_of(stage_)) {
        const bool delivers = setting.path.starts_with("actor.") || setting.path.starts_with("property.") ||
                              setting.group == "Network";
        if (delivers && !setting.path.ends_with(".type"))
            changes.push_back({setting.path, setting.get(stage_)});
        if (setting.path.ends_with(".always_relevant")) changes.push_back({setting.path, 1});
        if (setting.path.ends_with(".enabled")) changes.push_back({setting.path, 0});
    }
    for (const Setting& setting : settings_of_client(0)) {
        if (setting.path.find(".net.") != std::string::npos)
            changes.push_back({setting.path, setting.get(stage_)});
    }
    changes.insert(changes.end(), {{"client.1.join_at", 0},
                                   {"engine.net_speed", 1e8},
                                   {"engine.tick_rate", 3},
                                   {"engine.client_fps", 3},
                                   {"engine.timeout", 6},
                                   {"weapon.fire_rate", 0},
                                   {"aoe.interval", 0},
                                   {"stamina.interval", 0},
                                   {"movement.sprint", 0},
                                   {"bots.move", 0}});
    return changes;
}

bool Storm::check() const {
    Scenario start = stage_;
    start.seed = seed_;
    assign(start, settings_);
    World world{start};
    world.keep_every_call();

    std::map<Time, std::shared_ptr<const Scenario>> timeline{{long_ago, world.shared_scenario()}};
    std::vector<Input> played;
    const auto apply = [&](const Change& change) {
        world.apply(change);
        played.push_back({world.now(), change});
        timeline[world.now()] = world.shared_scenario();
    };
    const auto play_to = [&](Time time) {
        while (world.now() < time && !world.stopped() && world.trace().calls().size() < most_events)
            world.advance_to(std::min(time, world.now() + 10ms));
    };
    for (const Input& input : inputs_) {
        play_to(input.time);
        apply(input.change);
    }
    play_to(length_);
    if (world.stopped()) return false;
    check_replay(start, played, world);

    for (const Assignment& change : calm()) apply(change);
    const Time end = world.now() + calm_for;
    while (world.now() < end && !world.stopped()) {
        for (ClientId client = 0; client < size_of(world.seats()); ++client)
            world.apply(Steer{client, Controls{}});
        world.advance_to(world.now() + 1s);
    }
    if (world.stopped()) return false;

    const Circumstances run{
        .judged_until = end - longest_journey,
        .in_force_at = [&](Time time) -> const Scenario& {
            return *std::prev(timeline.upper_bound(time))->second;
        },
        .refusals = {Fate::irrelevant, Fate::not_owner, Fate::dormant, Fate::rejected, Fate::too_large},
        .players_leave = std::ranges::any_of(played, [](const Input& input) {
            const auto* const setting = std::get_if<Assignment>(&input.change);
            return setting != nullptr &&
                   (setting->path == "players" || setting->path == "engine.listen_server");
        })};
    check_each_call_has_one_fate(world, run);
    check_reliable_calls_run_in_order(world, run);
    check_properties_have_converged(world);
    return true;
}

std::string Storm::text() const {
    std::string text = fmt::format("seed {}:", seed_);
    for (const Assignment& setting : settings_) text += fmt::format(" {}={}", setting.path, setting.value);
    for (const Input& input : inputs_) {
        const auto* const setting = std::get_if<Assignment>(&input.change);
        constexpr std::array kinds{"", "a reconnect", "steering", "trouble"};
        text += fmt::format("\n  at {} s: {}", seconds(input.time),
                            setting != nullptr ? fmt::format("{}={}", setting->path, setting->value)
                                               : kinds.at(input.change.index()));
    }
    return text;
}

}  // namespace replab

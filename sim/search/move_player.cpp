#include "sim/search/move_player.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "sim/base/text.h"
#include "sim/code/program.h"

namespace replab {

namespace {

constexpr Time between_looks = 250ms;
constexpr std::size_t most_keyframe_bytes = 100'000'000;
constexpr int most_sightings = 20'000;
constexpr int most_named_in_a_packet = 3;

std::string machine_in_words(ClientId client) {
    return client == nobody ? "the server" : fmt::format("player {}'s machine", client_number(client));
}

// Empty for what every run sends all the time.
std::string cargo_of(const World& world, const Message& message) {
    const Scenario& scenario = world.scenario();
    const bool has_its_own = size_of(scenario.rpcs) > builtin::rpc_count ||
                             size_of(scenario.actors) > builtin::class_count ||
                             size_of(scenario.properties) > builtin::property_count;
    if (message.is_call()) {
        const bool counts = message.declaration >= builtin::rpc_count ||
                            message.declaration == builtin::multicast_cue ||
                            (!has_its_own && !builtin::is_movement(message.declaration));
        return counts ? std::string{member_name(scenario.rpcs[message.declaration].name)} : "";
    }
    if (message.kind == Message::Kind::property) {
        const PropertyDecl& property = scenario.properties[message.declaration];
        const bool is_a_link = property.is_engines && property.code_type->is(Type::Kind::pointer);
        return scenario.is_own_state(message.declaration) || is_a_link
                   ? std::string{member_name(property.name)}
                   : "";
    }
    if (world.actors().class_of(message.actor) == builtin::rocket) return "";
    const std::string name = is_pawn(message.actor) ? fmt::format("pawn {}", client_number(message.actor))
                                                    : world.actors().name_of(scenario, message.actor);
    return (message.kind == Message::Kind::open ? "new " : "end of ") + name;
}

Sighting sighting_of(const World& world, const PacketRecord& packet) {
    Sighting sighting{.sent = packet.sent, .was_lost = packet.lost};
    std::vector<std::string> names;
    for (const Message& message : packet.whole->messages) {
        std::string name = cargo_of(world, message);
        if (name.empty() || std::ranges::count(names, name) > 0) continue;
        if (names.empty()) sighting.traffic = message.traffic();
        if (size_of(names) < most_named_in_a_packet) add_to_list(sighting.cargo, name);
        names.push_back(std::move(name));
    }
    if (size_of(names) > most_named_in_a_packet)
        sighting.cargo += fmt::format(" and {} more", size_of(names) - most_named_in_a_packet);
    return sighting;
}

void gather_sightings(const World& world, Time from, std::vector<Sighting>& sightings) {
    for (ClientId client = 0; client < size_of(world.seats()); ++client) {
        for (const Direction direction : {Direction::to_client, Direction::to_server}) {
            Time before = long_ago;
            for (const PacketRecord& packet : world.trace().recent(client).toward(direction)) {
                const bool is_first = std::exchange(before, packet.sent) != packet.sent;
                if (packet.sent < from || !packet.whole || size_of(sightings) == most_sightings) continue;
                Sighting sighting = sighting_of(world, packet);
                if (sighting.cargo.empty()) continue;
                std::tie(sighting.client, sighting.direction, sighting.packet) =
                    std::tuple{client, direction, is_first ? 0 : packet.sequence};
                sightings.push_back(std::move(sighting));
            }
        }
    }
}

std::string fault_in_words(const Scenario& scenario, const Incident& incident) {
    const std::vector<int>& sites = incident.fault->sites;
    const std::string line =
        sites.empty() || sites.front() < 0 ? "" : " (" + scenario.program->line_text(sites.front()) + ")";
    return fmt::format(
        fmt::runtime(incident.kind == Incident::Kind::crash ? "The game crashes on {}, because {}{}."
                                                            : "An ensure fails on {}: {}{}."),
        machine_in_words(incident.client), incident.fault->text, line);
}

// A rule that uses an actor which a move has taken away says nothing of the code.
bool is_the_lessons_own_crash(const Scenario& scenario, const Incident& incident) {
    if (incident.kind != Incident::Kind::crash || incident.fault->sites.empty()) return false;
    return scenario.program->is_in_a_rule(incident.fault->sites.front());
}

// As an address for each copy, with its client.
std::vector<std::pair<ClientId, PropertyAddress>> wrong_copies_in(const World& world) {
    std::vector<std::pair<ClientId, PropertyAddress>> wrong;
    const Scenario& scenario = world.scenario();
    for (ClientId client = 0; client < size_of(world.seats()); ++client) {
        if (world.observer().gauges(client).wrong_copies == 0) continue;
        for (PropertyId property = 0; property < size_of(scenario.properties); ++property) {
            for (int instance = 0;
                 instance < size_of(world.actors().ids_of(scenario.properties[property].actor)); ++instance) {
                if (world.observer().is_wrong(client, {property, instance}))
                    wrong.emplace_back(client, PropertyAddress{property, instance});
            }
        }
    }
    return wrong;
}

}  // namespace

MovePlayer::MovePlayer(Scenario scenario, Standard standard, Cancelled cancelled)
    : scenario_(std::move(scenario)), standard_(std::move(standard)), cancelled_(std::move(cancelled)) {
    plain_ = play_on(World{scenario_}, {}, 0s, &keyframes_);
}

MoveOutcome MovePlayer::play(std::span<const NetworkMove> moves, Time watch_from) const {
    NetworkMoves opening;
    Time first = watch_from;
    for (const NetworkMove& move : moves) {
        if (move.changes_the_start())
            opening.push_back(
                {move.kind, move.client, move.kind == NetworkMove::Kind::host ? 0s : scenario_.duration});
        if (move.kind != NetworkMove::Kind::host) first = std::min(first, move.time);
    }
    const std::deque<World>& keyframes = opening.empty() ? keyframes_ : keyframes_after(opening);
    // There is none if the run was cancelled at once, or if too many are kept already.
    if (keyframes.empty()) return play_on(World{start_with(scenario_, moves)}, moves, watch_from, nullptr);
    World world = *std::prev(std::ranges::upper_bound(keyframes, first, {}, &World::now));
    for (const NetworkMove& move : moves) {
        if (move.kind == NetworkMove::Kind::late_join) world.apply(join_of(move));
    }
    return play_on(std::move(world), moves, watch_from, nullptr);
}

// Until a latecomer joins, the run is the one that they never join.
const std::deque<World>& MovePlayer::keyframes_after(const NetworkMoves& opening) const {
    static const std::deque<World> none;
    std::set<std::pair<NetworkMove::Kind, ClientId>> key;
    for (const NetworkMove& move : opening) key.emplace(move.kind, move.client);
    std::unique_lock lock{openings_mutex_};
    const std::size_t bytes_each =
        keyframes_.empty() ? 0 : keyframes_.size() * keyframes_.back().approximate_bytes();
    if (!openings_.contains(key) && (openings_.size() + 2) * bytes_each > most_keyframe_bytes) return none;
    Opening& kept = openings_[key];
    lock.unlock();
    std::call_once(kept.played,
                   [&] { play_on(World{start_with(scenario_, opening)}, opening, never, &kept.keyframes); });
    return kept.keyframes;
}

MoveOutcome MovePlayer::play_on(World world, std::span<const NetworkMove> moves, Time watch_from,
                                std::deque<World>* keyframes) const {
    const std::vector<Input> inputs = inputs_for(moves);
    MoveOutcome outcome;
    world.keep_packets_of(watch_from == never ? ClientSet{} : ~ClientSet{});
    world.draw_only_from(watch_from);
    for (auto input = inputs.begin(); world.now() < scenario_.duration && !(cancelled_ && cancelled_());) {
        if (keyframes != nullptr &&
            (keyframes->empty() || keyframes->size() * world.approximate_bytes() < most_keyframe_bytes))
            keyframes->emplace_back(world).forget_pictures();
        for (; input != inputs.end() && input->time <= world.now(); ++input) world.apply(input->change);
        const Time from = world.now();
        world.advance_to(std::min(
            {scenario_.duration, from + between_looks, input != inputs.end() ? input->time : never}));
        if (world.now() > watch_from) gather_sightings(world, from, outcome.sightings);
        outcome.limit = world.stopped();
        const std::vector<Incident> incidents = world.take_incidents();
        if (outcome.failure.empty() && !moves.empty() &&
            std::ranges::any_of(incidents, std::bind_front(is_the_lessons_own_crash, std::cref(scenario_))))
            return outcome;
        if (outcome.limit || (has_failed(incidents, outcome) && watch_from == never)) return outcome;
    }
    std::ranges::stable_sort(outcome.sightings, {}, &Sighting::sent);
    if (!outcome.failure.empty() || world.now() < scenario_.duration) return outcome;
    outcome.failed_at = scenario_.duration;
    if (standard_.false_claim && !keeps_a_player_away(scenario_, moves))
        outcome.failure = lasting_false_claim(world, moves);
    if (outcome.failure.empty() && standard_.minds_desyncs) outcome.failure = lasting_desync(world);
    return outcome;
}

bool MovePlayer::has_failed(std::span<const Incident> incidents, MoveOutcome& outcome) const {
    for (const Incident& incident : incidents) {
        if (!outcome.failure.empty()) break;
        const bool is_a_cheat = incident.kick && (incident.client == standard_.cheater ||
                                                  scenario_.clients.at(incident.client).cheat != Cheat::none);
        if (incident.fault) outcome.failure = fault_in_words(scenario_, incident);
        if (incident.kick && !is_a_cheat)
            outcome.failure = fmt::format("Player {} is disconnected: {}.", client_number(incident.client),
                                          name_of(incident.kick->reason).sentence);
        outcome.failed_at = incident.time;
    }
    return !outcome.failure.empty();
}

// Code that is slow to settle may need more time after the last move than the run has left.
std::string MovePlayer::lasting_false_claim(World& world, std::span<const NetworkMove> moves) const {
    std::string failure = standard_.false_claim(world);
    if (failure.empty() || moves.empty()) return failure;
    const Time settled = std::ranges::max(moves, {}, &NetworkMove::end).end() + settling_time(scenario_);
    world.draw_only_from(never);
    while (world.now() < settled && !world.stopped() && !(cancelled_ && cancelled_())) {
        world.advance_to(world.now() + between_looks);
        if (standard_.false_claim(world).empty()) return "";
    }
    return failure;
}

// A copy that is only slow comes right, so the run goes on for as long as that could take.
std::string MovePlayer::lasting_desync(World& world) const {
    world.draw_only_from(never);
    auto wrong = wrong_copies_in(world);
    for (const Time end = world.now() + 2 * settling_time(scenario_);
         !wrong.empty() && world.now() < end && !world.stopped();) {
        if (cancelled_ && cancelled_()) return "";
        world.advance_to(world.now() + between_looks);
        std::erase_if(wrong,
                      [&](const auto& copy) { return !world.observer().is_wrong(copy.first, copy.second); });
    }
    if (wrong.empty()) return "";
    const auto [client, address] = wrong.front();
    const PropertyDecl& property = scenario_.properties[address.property];
    const ActorId actor = world.actors().ids_of(property.actor)[address.instance];
    const std::string values =
        property.type == ValueType::datum
            ? "differs from the server's"
            : fmt::format(
                  "is {}, and {} on the server",
                  value_text(property.type, world.seats()[client].game().value(actor, address.property)),
                  value_text(property.type, world.server().value(actor, address.property)));
    return fmt::format("For player {}, {} of {} {}. It stays that way.", client_number(client),
                       member_name(property.name), world.actors().name_of(scenario_, actor), values);
}

}  // namespace replab

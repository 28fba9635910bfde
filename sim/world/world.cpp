#include "sim/world/world.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

constexpr Time just_before = 1us;

std::string whom(const Machines& machines) {
    if (machines.server) return "The server";
    return machines.only == nobody ? "Every client" : fmt::format("Client {}", client_number(machines.only));
}

}  // namespace

World::World(const Scenario& scenario)
    : scenario_(std::make_shared<const Scenario>(scenario)),
      trace_(scenario),
      server_(tick_since(last_server_frame_)) {
    const Tick tick = tick_since(last_server_frame_);
    update_seats(tick);
    server_.net.actors.take_net_updates(tick);
    for (ClientId client = 0; client < size_of(seats_); ++client) {
        if (!seats_[client].is_connected()) continue;
        seats_[client].game().start_in_play(
            tick, server_.net.replicator(client).open_in_advance(tick, server_.net.actors),
            server_.movement_of(client).adjustment());
    }
    trace_ = Trace{scenario};  // setting the stage is no part of the run
}

// Time

void World::advance_to(Time time) {
    while (!stopped_) {
        const Time next = std::min({next_event(), next_server_frame(), next_client_frame()});
        if (next >= time) {
            now_ = std::max(now_, time);
            return;
        }
        now_ = next;
        if (next_event() == now_) run_events();
        if (next_server_frame() == now_) run_server_frame();
        if (next_client_frame() == now_) run_client_frames();
        now_ += just_before;
    }
}

Time World::next_server_frame() const {
    return frame_after(std::max(now_, server_hitch_end_) - just_before, scenario_->engine.tick_rate);
}

// Half a frame out of step with the server, since two real machines never tick as one.
Time World::next_client_frame() const {
    const int rate = scenario_->engine.client_fps;
    return frame_after(now_ - just_before, rate, Time{500ms} / rate);
}

Time World::next_event() const {
    Time next = never;
    for (const Event& event : scenario_->events) next = std::min(next, event.next_from(now_));
    return next;
}

// Frames

void World::run_server_frame() {
    const Tick tick = tick_since(std::exchange(last_server_frame_, now_));
    server_.start_frame(tick);
    update_seats(tick);
    for (ClientId client = 0; client < size_of(seats_); ++client) {
        if (seats_[client].is_connected()) server_.receive(tick, client, seats_[client].up);
    }
    server_.play(tick);
    for (ClientId client = 0; client < size_of(seats_); ++client) {
        if (seats_[client].is_connected())
            server_.net.replicator(client).connection().flush(tick, seats_[client].down);
    }
    observe(tick);
    close_kicked_connections(tick);
    stop_if_run_away(server_);
}

void World::observe(const Tick& tick) {
    observer_.after_server_frame(tick, server_, seats_);
    server_.net.actors.forget_touches();
    for (Seat& each : seats_) {
        if (each.is_connected()) each.game().net.forget_touches();
    }
}

void World::run_client_frames() {
    for (Seat& each : seats_) {
        if (!each.is_connected() || now_ < each.hitch_end) continue;
        each.game().run_frame(tick_since(std::exchange(each.last_frame, now_)), each.down, each.up, inbox_);
        stop_if_run_away(each.game());
    }
    close_kicked_connections(tick_since(now_));
}

void World::stop_if_run_away(const Machine& machine) {
    if (!stopped_) stopped_ = machine.runaway();
}

// Joining and leaving

void World::update_seats(const Tick& tick) {
    for (ClientId client = 0; client < std::max(size_of(seats_), scenario_->game.players); ++client) {
        Seat& place = seat(client);
        if (is_in_the_wrong_role(client)) unseat(tick, client);
        if (client < scenario_->game.players) {
            if (place.status == Seat::Status::empty && now_ >= scenario_->clients[client].join_at)
                seat_player(tick, client);
        } else if (place.is_connected()) {
            disconnect(tick, client, Seat::Status::empty);
            trace_.log.write(now_, Topic::leave, client,
                             fmt::format("Player {} left.", client_number(client)));
        } else {
            place.status = Seat::Status::empty;
        }
    }
}

bool World::is_in_the_wrong_role(ClientId client) const {
    const Seat::Status status = seats_[client].status;
    return client == host_player && status != Seat::Status::empty &&
           (status == Seat::Status::hosting) != scenario_->engine.listen_server;
}

void World::unseat(const Tick& tick, ClientId client) {
    Seat& place = seats_[client];
    if (place.status == Seat::Status::hosting) server_.remove_host(tick);
    if (place.is_connected()) disconnect(tick, client, Seat::Status::empty);
    place.status = Seat::Status::empty;
}

void World::seat_player(const Tick& tick, ClientId client) {
    Seat& place = seats_[client];
    if (client == host_player && scenario_->engine.listen_server) {
        place.status = Seat::Status::hosting;
        return server_.admit_host(tick);
    }
    server_.admit(tick, client);
    place.status = Seat::Status::connected;
    place.machine.emplace(tick, client);
    place.last_frame = now_ - just_before;
    trace_.causes(client) = {.joined = now_};
    trace_.log.write(now_, Topic::join, client,
                     fmt::format("Join succeeded: Player {}", client_number(client)));
}

// Closing one player's pawn for the others takes a slot, which can overflow another connection in turn.
void World::close_kicked_connections(const Tick& tick) {
    for (bool again = true; std::exchange(again, false);) {
        for (ClientId client = 0; client < size_of(seats_); ++client) {
            if (!seats_[client].is_connected()) continue;
            const std::optional<Kick>& by_server = server_.net.connection(client).kick();
            const std::optional<Kick>& kick =
                by_server ? by_server : seats_[client].game().net.connection().kick();
            if (!kick) continue;
            trace_.note_kick(*kick);
            tick.note({.time = kick->time, .client = client, .kick = std::make_shared<const Kick>(*kick)});
            disconnect(tick, client, Seat::Status::kicked);
            again = true;
        }
    }
}

void World::disconnect(const Tick& tick, ClientId client, Seat::Status status) {
    Seat& place = seats_[client];
    Connection& far_end = place.game().net.connection();
    far_end.abandon(tick, server_.net.connection(client));
    server_.remove(tick, client, far_end);
    place.down.abandon(tick);
    place.up.abandon(tick);
    place.status = status;
}

Seat& World::seat(ClientId client) {
    while (size_of(seats_) <= client) seats_.emplace_back(size_of(seats_));
    return seats_[client];
}

Player* World::player_in(Seat& place) {
    if (place.status == Seat::Status::hosting) return &*server_.host;
    return place.is_connected() ? &place.game().player : nullptr;
}

// Changes

void World::apply(const Change& change) {
    if (const auto* assignment = std::get_if<Assignment>(&change)) {
        change_settings({assignment, 1});
    } else if (const auto* reconnect = std::get_if<Reconnect>(&change)) {
        Seat& place = seat(reconnect->client);
        if (place.status == Seat::Status::kicked) place.status = Seat::Status::empty;
    } else if (const auto* steer = std::get_if<Steer>(&change)) {
        if (Player* const player = player_in(seat(steer->client))) player->steer(steer->controls);
    } else {
        make_trouble(std::get<Trouble>(change));
    }
}

void World::change_settings(std::span<const Assignment> assignments) {
    if (assignments.empty()) return;
    auto changed = std::make_shared<Scenario>(*scenario_);
    assign(*changed, assignments);
    scenario_ = std::move(changed);
    trace_.make_room_for(*scenario_);
    observer_.after_change_of_settings();
}

void World::run_events() {
    const std::shared_ptr<const Scenario> before = scenario_;  // an event can replace it
    for (const Event& event : before->events) {
        if (event.next_from(now_) == now_) run_event(event);
    }
}

void World::run_event(const Event& event) {
    change_settings(event.assignments);
    if (event.on.server) server_hitch_end_ = std::max(server_hitch_end_, now_ + event.hitch);
    for (ClientId client = 0; client < scenario_->game.players; ++client) {
        if (event.on.has_client(client)) make_trouble(event, client);
        if (event.on.server && event.hitch > 0s)
            trace_.causes(client).stall = {Hazard::server_hitch, now_, now_ + event.hitch};
    }
    const auto announce = [&](std::string_view trouble, Time length) {
        if (length == 0s) return;
        trace_.log.write(now_, Topic::trouble, event.on.only,
                         fmt::format("{} {} for {}.", whom(event.on), trouble,
                                     quantity_text(duration_field, seconds(length))));
    };
    announce("is cut off", event.outage);
    announce("lags", event.spike);
    announce("freezes", event.hitch);
}

void World::make_trouble(const Trouble& trouble) {
    using Kind = Trouble::Kind;
    Event event{.on = {.clients = true, .only = trouble.client}};
    if (trouble.kind == Kind::drop_down || trouble.kind == Kind::drop_up) {
        Link& link = trouble.kind == Kind::drop_down ? seat(trouble.client).down : seat(trouble.client).up;
        return trouble.packet == 0 ? link.drop_next_packet() : link.drop_packet(trouble.packet);
    }
    if (trouble.kind == Kind::server_hitch) event = {.on = {.server = true}, .hitch = trouble.length};
    if (trouble.kind == Kind::outage) event.outage = trouble.length;
    if (trouble.kind == Kind::spike) event.spike = trouble.length;
    run_event(event);
}

void World::make_trouble(const Event& event, ClientId client) {
    Seat& place = seat(client);
    place.down.black_out_until(now_ + event.outage);
    place.up.black_out_until(now_ + event.outage);
    place.down.lag_until(now_ + event.spike);
    place.up.lag_until(now_ + event.spike);
    place.hitch_end = std::max(place.hitch_end, now_ + event.hitch);
    if (event.spike > 0s) trace_.causes(client).stall = {Hazard::spike, now_, now_ + event.spike};
    if (event.hitch > 0s) trace_.causes(client).stall = {Hazard::hitch, now_, now_ + event.hitch};
    if (Player* const player = player_in(place); player != nullptr && event.walk_to)
        player->walk_to(*event.walk_to);
    if (event.drop) (event.drop == Direction::to_client ? place.down : place.up).drop_next_packet();
    if (const std::optional<Cargo>& cargo = event.lose) {
        const bool goes_up = cargo->is_call && scenario_->rpcs[cargo->declaration].kind == RpcKind::server;
        (goes_up ? place.up : place.down).drop_next_packet_with(*cargo);
    }
}

// Snapshots

std::vector<Incident> World::take_incidents() {
    std::vector<Incident> incidents = trace_.take_incidents();
    for (Incident& incident : incidents) incident.scenario = scenario_;
    return incidents;
}

void World::forget_pictures() {
    trace_.forget_pictures();
    server_.forget_effects();
    for (Seat& each : seats_) {
        if (each.is_connected()) each.game().forget_effects();
    }
}

// After forget_pictures(). The figures are fitted to the heap's real growth, for 2 to 128 players.
std::size_t World::approximate_bytes() const {
    const ActorTable& actors = server_.net.actors;
    std::size_t bytes = 30'000 + 200 * trace_.log.lines().size() + 400 * trace_.kicks().size();
    std::size_t per_seat = 10'000 + scenario_->rpcs.size() * sizeof(RpcCounters) +
                           scenario_->properties.size() * sizeof(PropertyCounters);
    // An actor that comes and goes also leaves a reliable channel at each end.
    for (const ActorTable::Update& update : actors.updates())
        per_seat += Scenario::is_pawn(update.actor) ? 240 : 680;
    for (PropertyId property = 0; property < size_of(scenario_->properties); ++property) {
        for (const ActorTable::Property& each : actors.properties().column(property)) {
            bytes += 550 + 10 * each.changes.size();
            per_seat += 85;
        }
    }
    for (ClientId client = 0; client < size_of(seats_); ++client) {
        const int in_flight = seats_[client].down.packets_in_flight() + seats_[client].up.packets_in_flight();
        bytes += per_seat + 1200 * in_flight;
        if (!seats_[client].is_connected()) continue;
        bytes += 300 * (server_.net.connection(client).messages_held() +
                        seats_[client].game().net.connection().messages_held());
    }
    return bytes;
}

std::uint64_t World::digest() const {
    Digest digest = trace_.digest();
    const Counters totals = trace_.totals();
    digest.add(now_, totals.first_kick, totals.reliable_total, totals.correction_total, totals.ui_desync);
    for (const RpcCounters& rpc : totals.rpcs) {
        for (const Count count : rpc.fates) digest.add(count);
    }
    for (const PropertyCounters& property : totals.properties)
        digest.add(property.received, property.notifies);
    for (ActorId actor = 0; actor < server_.net.actors.id_limit(); ++actor) {
        if (!server_.has(actor)) continue;
        for (const PropertyId property : scenario_->declaration_of(actor).properties) {
            const Value& value = server_.value(*scenario_, actor, property);
            digest.add(value.vector.flat(), value.vector.z, value.second, value.number);
        }
    }
    return digest.value();
}

}  // namespace replab

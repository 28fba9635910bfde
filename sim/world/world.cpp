#include "sim/world/world.h"

#include <algorithm>
#include <utility>

#include "sim/base/vector_registers.h"

namespace replab {

World::World(const Scenario& scenario)
    : scenario_(std::make_shared<const Scenario>(scenario)), trace_(scenario) {
    apply_settings();
    if (scenario.program)
        return;  // its players join over the wire, since the order of that is part of what it shows
    const Tick tick = tick_since(last_server_frame_);
    update_seats(tick);
    server_.net.actors.take_net_updates(tick);
    for (ClientId client = 0; client < size_of(seats_); ++client) {
        if (!seats_[client].is_connected()) continue;
        seats_[client].game().load(tick,
                                   server_.net.replicator(client).open_in_advance(tick, server_.net.actors));
        seats_[client].game().movement.spawn(tick.now, server_.pawns.movement_of(client).adjustment());
    }
    trace_ = Trace{scenario};  // setting the stage is no part of the run
}

// Time

void World::advance_to(Time time) {
    clear_upper_vector_registers();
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
    if (server_.code.crash()) return close_kicked_connections(tick);
    server_.start_frame(tick);
    update_seats(tick);
    for (ClientId client = 0; client < size_of(seats_); ++client) {
        server_.net.actors.set_away(client, now_ < seats_[client].away_end);
        if (seats_[client].is_connected()) server_.receive(tick, client, seats_[client].up);
    }
    server_.play(tick);
    for (ClientId client = 0; client < size_of(seats_) && !server_.code.crash(); ++client) {
        if (seats_[client].is_connected())
            server_.net.replicator(client).connection().flush(tick, seats_[client].down);
    }
    observe(tick);
    close_kicked_connections(tick);
    stop_if_run_away(server_);
}

void World::observe(const Tick& tick) {
    observer_.after_server_frame(tick, server_, seats_);
    server_.net.actors.clear_dirty();
    for (Seat& each : seats_) {
        if (each.is_connected()) each.game().net.clear_dirty();
    }
}

void World::run_client_frames() {
    for (Seat& each : seats_) {
        if (!each.is_connected() || now_ < each.hitch_end || each.game().code.crash()) continue;
        each.game().run_frame(tick_since(std::exchange(each.last_frame, now_)), each.down, each.up, inbox_);
        stop_if_run_away(each.game());
    }
    close_kicked_connections(tick_since(now_));
}

void World::stop_if_run_away(const Machine& machine) {
    if (!stopped_) stopped_ = machine.runaway();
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

// Without its pictures. The figures are fitted to the heap's real growth, for 2 to 128 players.
std::size_t World::approximate_bytes() const {
    const ActorTable& actors = server_.net.actors;
    std::size_t bytes = 40'000 + server_.code.approximate_bytes() + 400 * trace_.kicks().size() +
                        trace_.causes.approximate_bytes();
    std::size_t per_seat =
        (size_of(seats_) <= SmoothingMeter::most_players ? 8'000 + 4'000 * seats_.size() : 8'000) +
        scenario_->rpcs.size() * sizeof(RpcCounters) +
        scenario_->properties.size() * (sizeof(PropertyCounters) + 200);
    per_seat += 70 * actors.id_limit();
    for (PropertyId property = 0; property < size_of(scenario_->properties); ++property) {
        const std::span<const ActorTable::Property> column = actors.properties().column(property);
        const bool is_movement = scenario_->properties[property].type == ValueType::movement;
        per_seat += column.size() * (is_movement || scenario_->is_own_state(property) ? 160 : 36);
        for (const ActorTable::Property& each : column) bytes += 400 + 10 * each.changes.size();
    }
    for (ClientId client = 0; client < size_of(seats_); ++client) {
        const int in_flight = seats_[client].down.packets_in_flight() + seats_[client].up.packets_in_flight();
        bytes += per_seat + 1200 * in_flight;
        if (!seats_[client].is_connected()) continue;
        bytes += seats_[client].game().code.approximate_bytes();
        bytes += 300 * (server_.net.connection(client).channels().messages_held() +
                        seats_[client].game().net.connection().channels().messages_held());
    }
    return bytes;
}

std::uint64_t World::digest() const {
    Digest digest = trace_.digest();
    const Counters totals = trace_.totals();
    digest.add(now_, totals.first_kick, totals.reliable_total, totals.correction_total, totals.ui_desync);
    for (const Count count : totals.effects) digest.add(count);
    for (const RpcCounters& rpc : totals.rpcs) {
        for (const Count count : rpc.fates) digest.add(count);
    }
    // Saved runs hold digests, so what a run does not use must not count.
    const auto is_unused = [&](PropertyId id) {
        return (id == builtin::cooldown_tag || id == builtin::active_effects) &&
               totals.properties[id].changes == 0;
    };
    for (PropertyId id = 0; id < size_of(totals.properties); ++id) {
        if (!is_unused(id)) digest.add(totals.properties[id].received, totals.properties[id].notifies);
    }
    for (ActorId actor = 0; actor < server_.net.actors.id_limit(); ++actor) {
        if (!server_.has(actor)) continue;
        for (const PropertyId property : scenario_->actors[actors().class_of(actor)].properties) {
            if (is_unused(property)) continue;
            const Value& value = server_.value(actor, property);
            digest.add(value.vector.flat(), value.vector.z, value.second, value.number);
            if (value.tag != 0) digest.add(value.tag);
        }
    }
    return digest.value();
}

}  // namespace replab

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "sim/world/world.h"

namespace replab {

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
    trace_.causes.of(client) = {.joined = now_};
    place.game().load(tick, server_.net.replicator(client).load_level(server_.net.actors));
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
            tick.note({.time = kick->time,
                       .client = client,
                       .causes = trace_.causes.troubles_between(client, long_ago, now_),
                       .kick = std::make_shared<const Kick>(*kick)});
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

}  // namespace replab

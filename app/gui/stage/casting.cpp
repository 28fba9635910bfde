#include "app/gui/stage/casting.h"

#include <algorithm>

namespace replab {

void Casting::stage(const Staging& staging) {
    staged_ = staging;
    was_picked_ = false;
    restart();
}

void Casting::restart() {
    if (was_picked_) return;
    machines_ = staged_.machines();
    focus_ = staged_.focus();
}

void Casting::pick(int view, ClientId machine) {
    std::ranges::replace(machines_, machine, ClientId{machines_.at(view)});
    machines_[view] = machine;
    if (machine != nobody) focus_ = machine;
    if (std::ranges::count(machines_, focus_) == 0 && std::ranges::max(machines_) != nobody)
        focus_ = std::ranges::max(machines_);
    was_picked_ = true;
}

void Casting::pick_all(const ViewList& machines) {
    machines_ = machines;
    pick(size_of(machines) - 1, machines.back());
}

void Casting::turn_to(ClientId client) {
    bring_in(client);
    was_picked_ = true;
}

void Casting::bring_in(ClientId client) {
    focus_ = client;
    if (std::ranges::count(machines_, client) > 0) return;
    const auto last =
        std::find_if(machines_.rbegin(), machines_.rend(), [](ClientId each) { return each != nobody; });
    if (last == machines_.rend()) return machines_.push_back(client);
    *last = client;
}

void Casting::follow_the_action(const std::vector<Tile>& tiles) {
    const auto is_kicked = [&](ClientId client) {
        return client != nobody && client < size_of(tiles) && tiles[client].is_kicked();
    };
    if (was_picked_ || staged_.watch || std::ranges::any_of(machines_, is_kicked)) return;
    const auto kicked = std::ranges::find_if(tiles, &Tile::is_kicked);
    if (kicked != tiles.end()) bring_in(static_cast<ClientId>(kicked - tiles.begin()));
}

Watched Casting::charted() const {
    ViewList clients = machines_;
    std::erase(clients, nobody);
    if (clients.size() >= 2) return {clients.front(), clients.back()};
    const Watched usual = staged_.watched();
    return focus_ == usual[0] ? usual : Watched{usual[0], focus_};
}

}  // namespace replab

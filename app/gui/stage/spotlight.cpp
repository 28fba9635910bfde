#include "app/gui/stage/spotlight.h"

#include <algorithm>
#include <utility>

namespace replab {

void Spotlight::stage(const Staging& staging) {
    if (staging.watch || staged_) watched_ = staging.watch.value_or(usual);
    staged_ = staging.watch;
    followed_ = staged_wire_ = staging.follow_client;
    second_was_picked_ = false;
}

void Spotlight::restart() {
    if (!second_was_picked_) watched_[1] = staged_.value_or(usual)[1];
}

void Spotlight::reset() {
    watched_ = usual;
    second_was_picked_ = false;
}

void Spotlight::compare(bool comparing) {
    if (staged_ && !second_was_picked_) watched_[1] = staged_->at(comparing ? staged_wire_ : 1);
    followed_ = comparing ? 1 : staged_wire_;
}

void Spotlight::pick(int place, ClientId client) {
    watched_.at(place) = client;
    second_was_picked_ = second_was_picked_ || place == 1;
}

bool Spotlight::follow_the_action(const std::vector<Tile>& tiles, bool comparing) {
    Watched wanted = watched_;
    for (int place = 0; place < size_of(wanted); ++place) {
        if (wanted.at(place) >= size_of(tiles)) wanted.at(place) = place;
    }

    const auto shows_a_kick = [&](ClientId client) {
        return client < size_of(tiles) && tiles[client].is_kicked();
    };
    if (!second_was_picked_ && !staged_ && !comparing && std::ranges::none_of(wanted, shows_a_kick)) {
        const auto kicked = std::ranges::find_if(tiles, &Tile::is_kicked);
        if (kicked != tiles.end()) wanted[1] = static_cast<ClientId>(kicked - tiles.begin());
    }
    return std::exchange(watched_, wanted) != wanted;
}

}  // namespace replab

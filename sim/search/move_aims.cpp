#include "sim/search/move_aims.h"

#include <algorithm>
#include <map>
#include <set>

namespace replab {

namespace {

using Kind = NetworkMove::Kind;

constexpr int most_clients_aimed_at = 3;
constexpr Time one_moment = 150ms;
constexpr Time just_after = 300ms;

// The last, the first, and then ever closer between them: state that is lost last stays lost.
template <class T>
std::vector<T> ends_first(const std::vector<T>& all) {
    std::vector<T> ordered;
    std::vector<bool> taken(all.size());
    const auto take = [&](std::size_t at) {
        if (!taken[at]) ordered.push_back(all[at]);
        taken[at] = true;
    };
    for (std::size_t parts = 1; ordered.size() < all.size(); parts *= 2) {
        for (std::size_t part = parts + 1; part-- > 0;) take((all.size() - 1) * part / parts);
    }
    return ordered;
}

NetworkMoves in_turns(const std::vector<NetworkMoves>& lists) {
    NetworkMoves merged;
    for (std::size_t round = 0, before = 1; std::exchange(before, merged.size()) != merged.size(); ++round) {
        for (const NetworkMoves& list : lists) {
            if (round < list.size()) merged.push_back(list[round]);
        }
    }
    return merged;
}

bool is_remote(const Scenario& scenario, ClientId client) {
    return client != host_player || !scenario.engine.listen_server;
}

NetworkMoves losses_of(std::span<const Sighting> sightings, Time last) {
    std::map<std::pair<std::string, ClientId>, NetworkMoves> by_cargo;
    for (const Sighting& each : sightings) {
        if (each.sent <= last && !each.was_lost && each.client < most_clients_aimed_at)
            by_cargo[{each.cargo, each.client}].push_back(each.loss());
    }
    std::vector<NetworkMoves> lists;
    lists.reserve(by_cargo.size());
    for (const auto& [cargo, losses] : by_cargo) lists.push_back(ends_first(losses));
    return in_turns(lists);
}

// When something is sent after a lull, and when the lesson's rules act, since what is never sent can matter
// too.
std::vector<Time> moments_of(const Scenario& scenario, std::span<const Sighting> sightings, Time last) {
    std::set<Time> times;
    for (const Sighting& each : sightings) times.insert(each.sent);
    for (const Rule& rule : scenario.rules) {
        if (rule.enabled && rule.trigger == Trigger::at) times.insert(rule.at);
        if (rule.enabled && rule.trigger == Trigger::every) times.insert(rule.from.value_or(rule.every));
    }
    for (const int share : {1, 2, 3}) times.insert(last * share / 4);
    std::vector<Time> moments;
    for (const Time time : times) {
        if (time <= last && (moments.empty() || time - moments.back() >= one_moment)) moments.push_back(time);
    }
    return moments;
}

NetworkMoves moves_at(const Scenario& scenario, Kind kind, ClientId client, Time moment, Time last) {
    const auto spanning = [&](Time lead, Time length) {
        const Time from = std::max<Time>(std::min(moment - lead, last - length), 0s);
        return NetworkMove{kind, client, from, std::min(length, last - from)};
    };
    if (kind == Kind::late_join) {
        NetworkMoves joins;
        for (const Time wanted : {moment + just_after, moment - 50ms}) {
            const Time time = std::min({wanted, last, latest_join_of(scenario, client)});
            if (time > scenario.clients.at(client).join_at) joins.push_back({kind, client, time});
        }
        return joins;
    }
    if (kind == Kind::out_of_range)
        return {spanning(just_after, 3 * just_after), spanning(long_absence - just_after, long_absence),
                spanning(-just_after, long_absence)};
    if (kind == Kind::outage) return {spanning(50ms, brief_trouble), spanning(50ms, longest_trouble)};
    return {spanning(20ms, kind == Kind::spike ? 60ms : brief_trouble)};
}

}  // namespace

NetworkMoves single_moves(const Hunt& plan, std::span<const Sighting> plain) {
    const Scenario& scenario = plan.scenario;
    const Time last = plan.last_moment;
    const auto allows = [&](Kind kind) { return plan.allows(kind); };
    std::vector<NetworkMoves> lists;
    if (allows(Kind::host) && !scenario.engine.listen_server) lists.push_back({{Kind::host, host_player}});

    if (allows(Kind::lose)) lists.push_back(losses_of(plain, last));
    const std::vector<Time> moments = ends_first(moments_of(scenario, plain, last));
    for (const Kind kind : {Kind::late_join, Kind::out_of_range, Kind::outage, Kind::spike, Kind::hitch}) {
        NetworkMoves& list = lists.emplace_back();
        std::set<std::tuple<ClientId, Time, Time>> listed;
        for (const Time moment : allows(kind) ? moments : std::vector<Time>{}) {
            for (ClientId client = std::min(scenario.game.players, most_clients_aimed_at) - 1;
                 client >= (kind == Kind::hitch ? nobody : 0); --client) {
                for (const NetworkMove& move : is_remote(scenario, client)
                                                   ? moves_at(scenario, kind, client, moment, last)
                                                   : NetworkMoves{}) {
                    if (listed.emplace(client, move.time, move.length).second) list.push_back(move);
                }
            }
        }
    }
    return in_turns(lists);
}

NetworkMoves moves_after(const Hunt& plan, const NetworkMove& first, std::span<const Sighting> plain,
                         std::span<const Sighting> with_it) {
    constexpr int most_losses = 6;
    constexpr int most_outages = 2;
    std::set<std::tuple<ClientId, Time, std::string>> known;
    for (const Sighting& each : plain) known.emplace(each.client, each.sent, each.cargo);
    NetworkMoves losses;
    NetworkMoves outages;
    std::set<std::pair<ClientId, std::string>> listed;
    for (const Sighting& each : with_it) {
        const bool is_new = !each.was_lost && !known.contains({each.client, each.sent, each.cargo}) &&
                            each.sent >= first.time;
        if (!is_new || each.sent > plan.last_moment + just_after ||
            !listed.emplace(each.client, each.cargo).second)
            continue;
        if (plan.allows(Kind::lose) && size_of(losses) < most_losses) losses.push_back(each.loss());
        // At the very start, two moves would put off a player's arrival for longer than a story allows.
        if (plan.allows(Kind::outage) && size_of(outages) < most_outages && each.sent > 2 * just_after &&
            each.sent < plan.last_moment)
            outages.push_back({Kind::outage, each.client, each.sent,
                               std::min(longest_trouble, plan.last_moment - each.sent)});
    }
    return in_turns({losses, outages});
}

int affinity_of(const NetworkMove& one, const NetworkMove& other) {
    const bool is_one_client = one.client == other.client;
    if (is_one_client && (one.kind == Kind::host || other.kind == Kind::host)) return -1;
    for (const auto& [join, earlier] : {std::pair{&one, &other}, {&other, &one}}) {
        if (is_one_client && join->kind == Kind::late_join &&
            (earlier->kind == Kind::late_join || earlier->time < join->time))
            return -1;
    }
    const int losses = (one.kind == Kind::lose ? 1 : 0) + (other.kind == Kind::lose ? 1 : 0);
    const bool is_close = std::chrono::abs(one.time - other.time) < 1s;
    return losses + (is_one_client || one.kind == Kind::host || other.kind == Kind::host ? 2 : 0) +
           (is_close && losses > 0 ? 1 : 0);
}

}  // namespace replab

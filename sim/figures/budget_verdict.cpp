#include "sim/figures/budget_verdict.h"

#include <fmt/core.h>

#include <algorithm>

#include "sim/base/text.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

constexpr std::size_t most_uses_named = 5;
constexpr double least_share_named = 0.005;
constexpr double loss_worth_a_warning = 0.2;
constexpr std::size_t most_waits_named = 3;

// Opening every channel for a joiner fills any budget for a moment.
constexpr double share_of_time_that_matters = 0.02;

struct Busiest {
    ClientId client = 0;
    Direction direction = Direction::to_client;
};

Busiest busiest_connection(const World& world) {
    const auto needed = [&](Busiest end) {
        return world.trace().counters(end.client).budget(end.direction).needed();
    };
    Busiest busiest;
    for (ClientId client = 0; client < size_of(world.seats()); ++client) {
        for (const Direction direction : {Direction::to_client, Direction::to_server}) {
            if (needed({client, direction}) > needed(busiest)) busiest = {client, direction};
        }
    }
    return busiest;
}

std::vector<BudgetVerdict::Use> uses_of(const Scenario& scenario, const Counters& counters,
                                        Direction direction) {
    const BudgetCounters& budget = counters.budget(direction);
    const bool goes_up = direction == Direction::to_server;
    std::vector<BudgetVerdict::Use> uses;
    const auto add = [&](std::string name, Count bits) {
        if (bits > 0) uses.push_back({std::move(name), budget.rate_of(to_setting(bits) / 8)});
    };
    for (ClassId type = 0; type < size_of(scenario.actors) && !goes_up; ++type) {
        Count bits = counters.actors[type].channel_bits + counters.actors[type].held_bits;
        for (const PropertyId property : scenario.actors[type].properties)
            bits += counters.properties[property].bits;
        add(scenario.population_name(type), bits);
    }
    for (RpcId id = 0; id < size_of(scenario.rpcs); ++id) {
        const RpcDecl& rpc = scenario.rpcs[id];
        if ((rpc.kind == RpcKind::server) == goes_up)
            add(rpc.name, counters.rpcs[id].bits + counters.rpcs[id].held_bits);
    }

    std::ranges::stable_sort(uses, std::greater{}, &BudgetVerdict::Use::bytes_per_second);
    const std::size_t all = uses.size();
    std::erase_if(uses, [&](const BudgetVerdict::Use& use) {
        return use.bytes_per_second < least_share_named * budget.needed();
    });
    uses.resize(std::min(uses.size(), most_uses_named));
    const bool has_more = uses.size() < all;
    double rest = budget.needed();
    for (const BudgetVerdict::Use& use : uses) rest -= use.bytes_per_second;
    if (rest > 0) uses.push_back({has_more ? "Headers and the rest" : "Packet headers", rest, true});
    return uses;
}

std::string what_goes_stale(const Scenario& scenario, const Counters& totals) {
    std::vector<ClassId> waiting;
    for (ClassId type = 0; type < size_of(scenario.actors); ++type) {
        if (totals.actors[type].wait_max > 0s) waiting.push_back(type);
    }
    std::ranges::stable_sort(waiting, std::greater{},
                             [&](ClassId type) { return totals.actors[type].wait_max; });
    waiting.resize(std::min(waiting.size(), most_waits_named));

    std::string text;
    for (const ClassId type : waiting) {
        const std::string wait = span_text(totals.actors[type].wait_max);
        const std::string& name = scenario.actors[type].name;
        text += type == waiting.front()
                    ? fmt::format("{} goes stale first: it waits up to {} for its turn.", name, wait)
                    : fmt::format(" {} waits up to {}.", name, wait);
    }
    const auto dropped = std::ranges::max_element(totals.rpcs, {}, &RpcCounters::held_bits);
    if (dropped->held_bits > 0) {
        const double percent =
            100 * to_setting(dropped->held_bits) / to_setting(dropped->held_bits + dropped->bits);
        add_to_list(text,
                    fmt::format("Unreliable calls are dropped, {} most of all: it loses {} %.",
                                scenario.rpcs[dropped - totals.rpcs.begin()].name,
                                percent < 1 ? "under 1" : number_text(percent, 0)),
                    " ");
    }
    return text.empty() ? "Nothing has to wait for the budget." : text;
}

}  // namespace

BudgetVerdict budget_verdict_of(const World& world) {
    using enum BudgetVerdict::Fit;
    const auto [client, direction] = busiest_connection(world);
    const Counters& counters = world.trace().counters(client);
    const Counters totals = world.trace().totals();
    const BudgetCounters& budget = counters.budget(direction);
    if (budget.connected == 0s)
        return {.budget = world.scenario().engine.net_speed,
                .headline = "Fits",
                .need = "No client was connected, so nothing was sent."};

    BudgetVerdict verdict{.needed = budget.needed(),
                          .budget = budget.rate_of(budget.allowed_bytes),
                          .uses = uses_of(world.scenario(), counters, direction),
                          .stale = what_goes_stale(world.scenario(), totals)};
    const Time saturated = totals.busier_budget().saturated;
    if (seconds(saturated) > share_of_time_that_matters * seconds(world.now())) verdict.fit = only_on_average;
    const double link_rate = world.scenario().clients.at(client).net.toward(direction).bandwidth;
    const bool link_is_slower = link_rate > 0 && link_rate < verdict.budget;
    if (link_is_slower) verdict.budget = link_rate;
    if (verdict.needed > verdict.budget) verdict.fit = does_not_fit;

    constexpr std::array<std::string_view, 3> headlines{"Fits", "Fits on average, but not in bursts",
                                                        "Does not fit"};
    verdict.headline = headlines.at(static_cast<std::size_t>(verdict.fit));
    verdict.need =
        fmt::format("The busiest connection, {} client {}, needs {}. That is {:.0f} % of its {} of {}.",
                    direction == Direction::to_client ? "to" : "from", client_number(client),
                    bandwidth_text(verdict.needed), 100 * verdict.needed / verdict.budget,
                    link_is_slower ? "link's rate" : "budget", bandwidth_text(verdict.budget));
    if (verdict.fit == only_on_average)
        verdict.need += fmt::format(" The budget is full for {} in all.", span_text(saturated));

    const double lost = to_setting(totals.packets_lost) / std::max(1.0, to_setting(totals.packets_sent));
    if (lost >= loss_worth_a_warning)
        verdict.stale += fmt::format(" {:.0f} % of all packets were lost.", 100 * lost);
    if (const std::size_t kicks = world.trace().kicks().size(); kicks > 0)
        verdict.stale += fmt::format(" Disconnects cut the load short: there were {}.", kicks);
    return verdict;
}

std::string BudgetVerdict::text() const {
    std::string lines = fmt::format("{}. {}\n", headline, need);
    for (const Use& use : uses) {
        lines += fmt::format("  {:<32}{:>12}{:>6.0f} %\n", use.name, bandwidth_text(use.bytes_per_second),
                             100 * use.bytes_per_second / needed);
    }
    return stale.empty() ? lines : lines + stale + "\n";
}

std::string bandwidth_text(double bytes_per_second) {
    return number_text(bytes_per_second / 1000,
                       bytes_per_second < 1000 ? 2 : (bytes_per_second < 100'000 ? 1 : 0)) +
           " kB/s";
}

}  // namespace replab

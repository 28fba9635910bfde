#include "sim/unreal/unreal_import.h"

#include <fmt/core.h>

#include <algorithm>

#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

// A client's own network outlasts a setting for all, so each that the import does not name is set back by
// name.
void bring_clients_into_line(Scenario& scenario, const std::vector<Assignment>& imported) {
    for (ClientId client = 0; client < max_players; ++client) {
        const std::string prefix = client_prefix(client);
        const auto is_its_own = [&](const Assignment& each) {
            return each.path.starts_with(prefix + "net.");
        };
        if (std::ranges::none_of(scenario.pinned, is_its_own)) continue;
        for (const Setting& own : settings_of_client(client)) {
            if (!own.path.starts_with(prefix + "net.")) continue;
            const double general = find_setting(scenario, own.path.substr(prefix.size()))->get(scenario);
            if (own.get(scenario) != general && accepts(*own.field, general))
                assign(scenario, Assignment{own.path, general});
        }
        for (const Assignment& each : imported) {
            if (is_its_own(each)) assign(scenario, each);
        }
    }
}

}  // namespace

std::string Import::round_trip() const {
    Scenario scenario;
    assign(scenario, settings);
    const auto text = [](Time time) { return number_text(1000 * seconds(time)) + " ms"; };
    return fmt::format("Round trip: {} ({} to the client, {} back).", text(scenario.net.latency()),
                       text(scenario.net.down.delay), text(scenario.net.up.delay));
}

std::vector<Assignment> Import::changes_to(const Scenario& present) const {
    Scenario wanted = present;
    if (describes_network) {
        for (const Row<LinkSettings>& row : link_table())
            assign(wanted,
                   Assignment{row.field.key == "delay" ? "net.latency" : "net." + std::string{row.field.key},
                              row.get(LinkSettings{})});
    }
    assign(wanted, settings);
    if (describes_network) bring_clients_into_line(wanted, settings);
    return changes_between(present, wanted);
}

}  // namespace replab

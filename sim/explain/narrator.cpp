#include "sim/explain/narrator.h"

#include <algorithm>

#include "sim/base/text.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {

void Narrator::rule(std::string sentence, Confidence confidence) {
    told.rule = std::move(sentence);
    told.confidence = confidence;
}

void Narrator::offer(std::string label, const std::string& path, double value) {
    const Result<Setting> setting = find_setting(scenario, path);
    if (!setting || setting->get(scenario) == value) return;

    told.remedies.push_back({std::move(label),
                             {{path, value}},
                             fmt::format("--set {}={}", path, flag_text(*setting->field, value))});
}

bool Narrator::blame(const Spell& spell, Time since) {
    if (spell.to < since) return false;
    const std::string length = span_text(spell.to - spell.from);
    const std::string own = client_prefix(incident.client);
    switch (spell.hazard) {
        case Hazard::none: return false;
        case Hazard::chance:
            say(spell.from, "The link loses {} % of its packets at random.",
                number_text(100 * net().worse_loss()));
            break;
        case Hazard::burst: say(spell.from, "A burst of packet loss began."); break;
        case Hazard::outage: say(spell.from, "An outage cut client {} off.", client); break;
        case Hazard::dropped: say(spell.from, "A packet was dropped on purpose."); break;
        case Hazard::queue:
            say(spell.from, "The link's queue was full: more was sent than it can carry.");
            offer("a faster link", own + "net.bandwidth", 0);
            break;
        case Hazard::overtaken:
            say(spell.from, "A packet was overtaken, and so discarded.");
            offer("no reordering", own + "net.reordering", 0);
            break;
        case Hazard::hitch:
            say(spell.from, "Client {} froze for {}, and sent nothing.", client, length);
            break;
        case Hazard::server_hitch: say(spell.from, "The server froze for {}.", length); break;
        case Hazard::spike: say(spell.from, "A lag spike held packets up for {}.", length); break;
    }
    return true;
}

void Narrator::blame_budget() {
    say(incident.began, "The connection was over its budget of {} kB/s.",
        number_text(scenario.engine.net_speed / 1000));
    if (const std::optional<NetField>& heaviest = incident.heaviest) {
        say(incident.began, "{} has been {:.0f} % of its calls and properties, by size.",
            scenario.name_of(*heaviest), 100 * incident.heaviest_share);
        for (const Rule& rule : scenario.rules) {
            const auto calls_it = [&](const Action& action) {
                return action.kind == Action::Kind::call && heaviest->is_call &&
                       action.target == heaviest->declaration;
            };
            if (rule.trigger != Trigger::at && std::ranges::any_of(rule.actions, calls_it))
                offer("without it", "rule." + rule.name + ".enabled", 0);
        }
    }
    offer("twice the budget", "engine.net_speed", std::min(2 * scenario.engine.net_speed, 1e8));
}

void Narrator::offer_reliability(RpcId rpc, bool reliable) {
    const std::string& name = scenario.rpcs[rpc].name;
    offer((reliable ? "Reliable " : "Unreliable ") + name, "rpc." + name + ".reliable", reliable ? 1 : 0);
}

Time Narrator::time_to_ack() const {
    return net().latency() + net().down.jitter + net().up.jitter + Time{1s} / scenario.engine.tick_rate +
           Time{1s} / scenario.engine.client_fps;
}

std::string span_text(Time span) {
    return span < 1s ? fmt::format("{} ms", (span + 500us) / 1ms) : number_text(seconds(span), 1) + " s";
}

}  // namespace replab

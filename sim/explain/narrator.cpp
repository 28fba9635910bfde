#include "sim/explain/narrator.h"

#include <algorithm>
#include <utility>

#include "sim/base/invariant.h"
#include "sim/base/text.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {

void Narrator::rule(std::string sentence, Confidence confidence) {
    told.rule = std::move(sentence);
    told.confidence = confidence;
}

void Narrator::tell(std::span<const Cause> causes) {
    Time latest = long_ago;
    for (const Cause& cause : causes) {
        const std::pair before{std::exchange(told.rule, ""), told.confidence};
        tell(cause);
        if (!told.rule.empty() && cause.to >= latest) {
            latest = cause.to;
        } else {
            std::tie(told.rule, told.confidence) = before;
        }
    }
}

void Narrator::tell(const Cause& cause) {
    invariant(tell_link_cause(*this, cause) || tell_update_cause(*this, cause) ||
                  tell_call_cause(*this, cause) || tell_copy_cause(*this, cause),
              "every recorded cause has a sentence");
}

void Narrator::say_not_known() {
    say(incident.time, "The cause is not known: the run recorded nothing that explains it.");
}

void Narrator::offer(std::string label, const std::string& path, double value) {
    add_candidate(told.candidates, std::move(label), path, value);
}

void Narrator::offer_last(std::string label, const std::string& path, double value) {
    add_candidate(last_resorts_, std::move(label), path, value);
}

void Narrator::add_candidate(std::vector<Explanation::Remedy>& list, std::string label,
                             const std::string& path, double value) const {
    if (!has_setting(scenario, path)) return;
    const Setting setting = *find_setting(scenario, path);
    const std::string flag = fmt::format("--set {}={}", path, flag_text(*setting.field, value));
    if (setting.get(scenario) == value || !accepts(*setting.field, value) ||
        std::ranges::count(list, flag, &Explanation::Remedy::flag) > 0)
        return;
    list.push_back({std::move(label), {{path, value}}, flag});
}

std::string Narrator::actor_of(ClassId type) const {
    return incident.actor != no_actor && incident.identity.type == type ? incident.actor_name()
                                                                        : scenario.actors[type].name;
}

std::string Narrator::at_line(int site) {
    if (site < 0) return "";
    if (told.site < 0) told.site = site;
    return ", at " + scenario.program->line_text(site);
}

// Two records can name one event, such as the outage that lost an update and also silenced the client.
Explanation Narrator::finish() {
    std::ranges::stable_sort(told.chain, {}, &Explanation::Moment::time);
    std::vector<Explanation::Moment> chain;
    for (Explanation::Moment& moment : told.chain) {
        if (std::ranges::count(chain, moment.sentence, &Explanation::Moment::sentence) == 0)
            chain.push_back(std::move(moment));
    }
    told.chain = std::move(chain);
    told.candidates.insert(told.candidates.end(), last_resorts_.begin(), last_resorts_.end());
    return std::move(told);
}

void Narrator::offer_reliability(RpcId rpc, bool reliable) {
    const std::string& name = scenario.rpcs[rpc].name;
    offer((reliable ? "Reliable " : "Unreliable ") + name, "rpc." + name + ".reliable", reliable ? 1 : 0);
}

Time Narrator::time_to_ack() const {
    return net().latency() + net().down.jitter + net().up.jitter + Time{1s} / scenario.engine.tick_rate +
           Time{1s} / scenario.engine.client_fps;
}

std::string receiver_text(const Narrator& story, Direction direction) {
    return direction == Direction::to_client ? fmt::format("client {}", story.client) : "the server";
}

}  // namespace replab

#pragma once

#include <fmt/core.h>

#include "sim/explain/explain.h"

namespace replab {

// What the explanations of all kinds of incident share.
class Narrator {
public:
    explicit Narrator(const Incident& of)
        : incident(of), scenario(*of.scenario), client(client_number(of.client)) {}

    template <class... Arguments>
    void say(Time time, fmt::format_string<Arguments...> sentence, Arguments&&... arguments) {
        told.chain.push_back({time, fmt::format(sentence, std::forward<Arguments>(arguments)...)});
    }
    void rule(std::string sentence, Confidence confidence = Confidence::documented);
    // Left out if it would change nothing.
    void offer(std::string label, const std::string& path, double value);

    // Says what the spell did, and offers the way round it. False if it was over before `since`.
    bool blame(const Spell& spell, Time since);
    void blame_budget();
    void offer_reliability(RpcId rpc, bool reliable);

    [[nodiscard]] const NetSettings& net() const { return scenario.clients.at(incident.client).net; }
    // With a frame at each end.
    [[nodiscard]] Time time_to_ack() const;

    const Incident& incident;
    const Scenario& scenario;
    int client;
    Explanation told;
};

// "120 ms", "2.5 s"
std::string span_text(Time span);

// The longer stories have a file each.
void explain_kick(Narrator& story, const Kick& kick);
void explain_desync(Narrator& story);
void explain_missing_effect(Narrator& story);
// What became of a call that never ran.
void tell_fate(Narrator& story, RpcId id);

}  // namespace replab

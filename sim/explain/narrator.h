#pragma once

#include <fmt/core.h>

#include "sim/explain/explain.h"
#include "sim/scenario/quantity.h"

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
    // Says what each recorded cause did, states the rule of the one that lasted longest, and offers ways
    // round them.
    void tell(std::span<const Cause> causes);
    void tell(const Cause& cause);
    void say_not_known();

    // Left out if it would change nothing. What only takes the trouble off the network comes after the real
    // fixes.
    void offer(std::string label, const std::string& path, double value);
    void offer_last(std::string label, const std::string& path, double value);
    void offer_reliability(RpcId rpc, bool reliable);

    // The incident's own actor if it is of that class, and otherwise the class.
    [[nodiscard]] std::string actor_of(ClassId type) const;
    // ", at Chest.cpp:12", or nothing where no code did it. The first that is named is the explanation's own.
    std::string at_line(int site);
    Explanation finish();
    [[nodiscard]] const NetSettings& net() const { return scenario.clients.at(incident.client).net; }
    // With a frame at each end.
    [[nodiscard]] Time time_to_ack() const;

    const Incident& incident;
    const Scenario& scenario;
    int client;
    Explanation told;

private:
    void add_candidate(std::vector<Explanation::Remedy>& list, std::string label, const std::string& path,
                       double value) const;

    std::vector<Explanation::Remedy> last_resorts_;
};

// "client 3", or "the server"
std::string receiver_text(const Narrator& story, Direction direction);

// Each kind of cause has a file of its sentences. These give false for a cause of another kind.
bool tell_link_cause(Narrator& story, const Cause& cause);
bool tell_update_cause(Narrator& story, const Cause& cause);
bool tell_call_cause(Narrator& story, const Cause& cause);
bool tell_copy_cause(Narrator& story, const Cause& cause);

void explain_kick(Narrator& story, const Kick& kick);
void explain_fault(Narrator& story, const Fault& fault);

}  // namespace replab

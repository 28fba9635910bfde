#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "sim/base/digest.h"
#include "sim/base/index_set.h"
#include "sim/base/result.h"
#include "sim/base/ring.h"
#include "sim/scenario/scenario.h"
#include "sim/trace/cause_log.h"
#include "sim/trace/counters.h"
#include "sim/trace/incident.h"
#include "sim/trace/log.h"
#include "sim/trace/prints.h"

namespace replab {

enum class Traffic : std::uint8_t { reliable, unreliable, property, cue };
using TrafficCounts = std::array<int, 4>;

constexpr Traffic traffic_of_call(RpcId rpc, bool reliable) {
    if (reliable) return Traffic::reliable;
    return rpc == builtin::multicast_cue ? Traffic::cue : Traffic::unreliable;
}

struct Packet;
struct Tick;

struct PacketRecord {
    std::int64_t sequence = 0;
    Time sent{};
    Time arrival{};  // for a lost one, when it would have arrived
    int bytes = 0;
    TrafficCounts contents{};
    bool carries_resend = false;
    bool lost = false;
    Hazard hazard = Hazard::none;
    std::shared_ptr<const Packet> whole{};  // only for the clients that Trace was asked to keep

    [[nodiscard]] bool carries(Traffic traffic) const {
        return contents.at(static_cast<std::size_t>(traffic)) > 0;
    }
};

struct CallTag {
    std::int64_t serial = 0;
    Time called_at{};
    RpcId rpc = 0;
    ActorId actor = no_actor;
    Vec2 at{};  // its first vector
    int site = -1;
};

struct CallEvent {
    Time time{};
    CallTag call{};
    ClientId client = nobody;  // whose connection it travelled on
    Fate fate = Fate::executed;
    Reason reason = Reason::none;  // where the fate can come about in several ways
};

// A call that its receiver was meant to see, and never will.
struct Miss {
    CallTag call{};
    Incident incident{};
};

// The last moments of one connection, for the picture.
struct Recent {
    std::array<Ring<PacketRecord>, 2> packets{};  // by Direction
    Ring<Miss> misses{};
    Time longest_delay{};  // of a game call to this client, since the latest server frame

    [[nodiscard]] const Ring<PacketRecord>& toward(Direction direction) const {
        return packets.at(static_cast<std::size_t>(direction));
    }
};

// One thing that the cue manager did, and its state afterwards.
struct CueStep {
    enum class Kind : std::uint8_t { start, end, raise, reject, send, send_too_many };

    Kind kind = Kind::raise;
    ActorId target = no_actor;
    CueMask cues = 0;
    int depth = 0;
    int pending = 0;
};

// Of the latest server frame that had any.
struct CueSteps {
    static constexpr int most_kept = 1024;

    Time time = long_ago;
    std::vector<CueStep> steps{};
};

using ClientSet = std::bitset<max_players>;

// What happened. The model writes here and never reads back, so recording cannot change a run.
class Trace {
public:
    explicit Trace(const Scenario& scenario);

    // For the clients that a changed scenario brings in. Until then they can only be read, as blank.
    void make_room_for(const Scenario& scenario);

    // `nobody` holds what belongs to no client.
    Counters& counters(ClientId client) { return counters_[client_number(client)]; }
    [[nodiscard]] const Counters& counters(ClientId client) const {
        return counters_[client_number(std::min(client, blank_client()))];
    }
    [[nodiscard]] Counters totals() const;

    // Counts a call and returns its serial number.
    std::int64_t note_call(RpcId rpc, ClientId client) {
        ++counters(client).rpcs[rpc].called;
        return ++serial_;
    }
    // Counts a fate. True if it is one to pass to note_event() as well, which few are.
    bool count_fate(RpcId rpc, ClientId client, Fate fate, Time delay) {
        RpcCounters& counted = counters(client).rpcs[rpc];
        ++counted.fates[static_cast<std::size_t>(fate)];
        if (fate == Fate::executed) {
            counted.delay_total += delay;
            counted.delay_max = std::max(counted.delay_max, delay);
        }
        return never_runs(fate) || keeps_calls_ || carries_state(rpc);
    }
    void note_event(const Tick& tick, const CallEvent& event);

    // Whether a rule sets a property when this call runs, so that the call's troubles can explain a desync.
    [[nodiscard]] bool carries_state(RpcId rpc) const { return has_carriers_ && carriers_.contains(rpc); }
    void note_packet(ClientId client, Direction direction, const PacketRecord& packet);
    void note_loss(ClientId client, const Cause& loss);
    void note_discarded(ClientId client, const Cause& loss);
    void note_kick(Kick kick);
    void note_print(Print print);
    // At most one a second of each kind and subject for each client, kicks apart. Counters keep the totals.
    void note_incident(const Tick& tick, Incident incident);
    // Whether it would be kept, and so is worth finding the causes of.
    bool is_due(const Incident& incident);
    std::vector<Incident> take_incidents() { return std::exchange(incidents_, {}); }
    // Frees the log's lines, and what is only there to be drawn.
    void forget_pictures();
    void draw_only_from(Time time) { draws_from_ = time; }
    [[nodiscard]] bool draws_at(Time time) const { return time >= draws_from_; }
    void note_cue_step(Time now, const CueStep& step);

    Recent& recent(ClientId client) { return recent_[client]; }
    [[nodiscard]] const Recent& recent(ClientId client) const {
        return recent_[std::min(client, blank_client())];
    }
    [[nodiscard]] const std::vector<Kick>& kicks() const { return kicks_; }
    [[nodiscard]] const Prints& prints() const { return prints_; }
    [[nodiscard]] const Digest& digest() const { return digest_; }

    [[nodiscard]] const CueSteps& cue_steps() const { return cue_steps_; }

    void keep_packets_of(ClientSet clients) { keeps_packets_ = clients; }
    [[nodiscard]] bool keeps_packets_of(ClientId client) const { return keeps_packets_[client]; }

    // Off unless asked for: a long run has billions.
    void keep_every_call() { keeps_calls_ = true; }
    [[nodiscard]] const std::vector<CallEvent>& calls() const { return calls_; }

    Log log;
    CauseLog causes;

private:
    // By kind, and then by subject and fate.
    using QuietUntil = std::array<std::vector<Time>, incident_names.size()>;

    // The last one that there is room for is never written, and stands for all after it.
    [[nodiscard]] ClientId blank_client() const { return size_of(recent_) - 1; }

    [[nodiscard]] Incident completed(const Tick& tick, Incident incident) const;
    void note_miss(const Tick& tick, const CallEvent& miss);
    Time& quiet_until(const Incident& incident);

    std::vector<Counters> counters_;
    std::vector<QuietUntil> quiet_until_;  // by client's number
    IndexSet carriers_;
    bool has_carriers_ = false;
    std::vector<Incident> incidents_;
    std::vector<Recent> recent_;
    std::vector<Kick> kicks_;
    Prints prints_;
    std::vector<CallEvent> calls_;
    CueSteps cue_steps_;
    Time draws_from_ = long_ago;
    ClientSet keeps_packets_;
    bool keeps_calls_ = false;
    std::int64_t serial_ = 0;
    Digest digest_;
};

// What every layer is handed for one frame of one machine.
struct Tick {
    const Scenario& scenario;
    const ActorDirectory& actors;
    Trace& trace;
    Time now;
    Time previous;  // that machine's frame before; just under zero for the first

    void note(Incident incident) const { trace.note_incident(*this, std::move(incident)); }
    [[nodiscard]] const ActorDecl& declaration_of(ActorId actor) const {
        return scenario.actors[actors.class_of(actor)];
    }
    [[nodiscard]] std::string name_of(ActorId actor) const { return actors.name_of(scenario, actor); }
    [[nodiscard]] Time elapsed() const { return now - previous; }
    [[nodiscard]] bool passed(Time moment) const { return previous < moment && moment <= now; }
};

}  // namespace replab

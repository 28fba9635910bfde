#include "sim/trace/cause_log.h"

#include <algorithm>

namespace replab {
namespace {

constexpr int journal_length = 4;
constexpr int stretches_kept = 32;

// A hold this short is the ordinary wait for a turn, and would only push the real ones out.
constexpr Time shortest_hold = 250ms;

void keep_latest(Ring<Cause>& causes, const Cause& cause) {
    if (causes.size() == stretches_kept) causes.drop_front(1);
    causes.push_back(cause);
}

}  // namespace

void Journal::begin(Cause state) {
    if (!causes_.empty() && causes_.back().to == never) {
        if (causes_.back().reason == state.reason) return;
        causes_.back().to = state.from;
        if (state.from - causes_.back().from < shortest_hold) causes_.pop_back();
    }
    state.to = never;
    if (state.reason != Reason::none) push(state);
}

void Journal::add(const Cause& event) {
    if (causes_.empty()) return push(event);
    Cause& latest = causes_.back();
    const bool is_alike =
        latest.reason == event.reason && latest.hazard == event.hazard && latest.fate == event.fate;
    if (!is_alike || (latest.to != never && event.from - latest.to > shortest_hold)) return push(event);
    latest.to = event.to;
    ++latest.times;
}

void Journal::end(Time now) {
    for (Cause& cause : causes_) {
        if (cause.to == never) cause.to = now;
    }
}

void Journal::push(const Cause& cause) {
    if (size_of(causes_) == journal_length) causes_.erase(causes_.begin());
    causes_.push_back(cause);
}

const CauseLog::Record& CauseLog::of(ClientId client) const {
    static const Record blank;
    return client < size_of(records_) ? records_[client] : blank;
}

void CauseLog::note_loss(ClientId client, const Cause& loss) {
    Ring<Cause>& losses = of(client).losses.at(static_cast<std::size_t>(loss.direction));
    if (losses.empty() || losses.back().hazard != loss.hazard || losses.back().packet + 1 != loss.packet)
        return keep_latest(losses, loss);
    losses.back().to = loss.to;
    losses.back().packet = loss.packet;
    ++losses.back().times;
}

void CauseLog::note_stall(ClientId client, const Cause& stall) {
    keep_latest(of(client).stalls, stall);
}

void CauseLog::note_move_fault(ClientId client, const Cause& fault) {
    Ring<Cause>& faults = of(client).move_faults;
    const bool goes_on =
        !faults.empty() &&
        (fault.reason == Reason::speed_differed || fault.reason == Reason::walk_speed_differed) &&
        faults.back().reason == fault.reason && fault.from >= faults.back().from &&
        fault.from <= faults.back().to;
    if (!goes_on) return keep_latest(faults, fault);
    faults.back().to = std::max(faults.back().to, fault.to);
}

void CauseLog::note_write(ClientId machine, PropertyAddress address, Time now, const Writer& by) {
    Write& write = (machine == nobody ? writes : of(machine).writes).add(address);
    write = {now, std::min(write.first, now), write.times + 1, by,
             by.call != 0 && by.call < write.by.call ? std::optional{write.by} : std::nullopt};
}

Reason CauseLog::hold_on(ClientId client, ActorId actor, PropertyAddress address) const {
    const Reason for_all = holds.has(address) ? holds[address].present_state() : Reason::none;
    const std::vector<Journal>& channels = of(client).channels;
    return for_all == Reason::none && actor < size_of(channels) ? channels[actor].present_state() : for_all;
}

std::optional<Cause> CauseLog::loss_between(ClientId client, Direction direction, Time first,
                                            Time last) const {
    const Ring<Cause>& losses = of(client).losses.at(static_cast<std::size_t>(direction));
    for (int index = losses.size() - 1; index >= 0; --index) {
        if (losses[index].overlaps(first, last)) return losses[index];
    }
    return std::nullopt;
}

std::vector<Cause> CauseLog::troubles_between(ClientId client, Time first, Time last) const {
    const Record& record = of(client);
    std::vector<Cause> found;
    for (const Ring<Cause>* const causes : {&record.losses.front(), &record.losses.back(), &record.stalls}) {
        for (const Cause& cause : *causes) {
            if (cause.overlaps(first, last)) found.push_back(cause);
        }
    }
    return found;
}

std::size_t CauseLog::approximate_bytes() const {
    std::size_t bytes = 0;
    for (const Record& record : records_) {
        const int stretches =
            record.losses.front().size() + record.losses.back().size() + record.move_faults.size();
        bytes += sizeof(Record) + sizeof(Cause) * (stretches + record.channels.size());
    }
    return bytes;
}

}  // namespace replab

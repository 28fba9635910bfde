#include "sim/run/run.h"

#include <algorithm>

#include "sim/scenario/catalog.h"

namespace replab {

namespace {

constexpr std::size_t most_incidents = 60'000;
constexpr std::size_t most_log_lines = 40'000;

}  // namespace

Run::Run(const Scenario& scenario, std::vector<Input> inputs, std::size_t keyframe_budget)
    : start_(scenario), world_(scenario), inputs_(std::move(inputs)), keyframes_(world_, keyframe_budget) {
    apply_due_inputs();
}

void Run::advance_to(Time time) {
    while (world_.now() < time && !world_.stopped()) {
        const Time frame_before = world_.last_server_frame();
        const Time next_input = applied_ < size_of(inputs_) ? inputs_[applied_].time : never;
        world_.advance_to(std::min(
            {time, next_input, world_.next_server_frame() + 1us, world_.now() < end_ ? end_ : never}));
        record(world_.last_server_frame() != frame_before);
        apply_due_inputs();
        record_log();
        keyframes_.offer(world_, applied_, std::max(world_.now(), drawn_from_));
    }
}

// Only the last moments before `time` can be seen from there, so nothing is drawn until then.
void Run::rewind_for(Time time) {
    const Time first_seen = time - effect_lifetime;
    const bool is_behind = time < world_.now() || first_seen < drawn_from_;
    if (is_behind || keyframes_.before(first_seen).world->now() > world_.now()) return restore(time);
    if (first_seen > world_.now()) world_.draw_only_from(drawn_from_ = first_seen);
}

void Run::seek(Time time) {
    rewind_for(time);
    advance_to(time);
}

void Run::apply(const Change& change) {
    inputs_.resize(applied_);
    drop_future();
    inputs_.push_back({world_.now(), change});
    apply_due_inputs();
}

void Run::rewrite(std::vector<Input> inputs) {
    const auto [ours, theirs] = std::ranges::mismatch(inputs_, inputs);
    const Time parting =
        std::min(ours == inputs_.end() ? never : ours->time, theirs == inputs.end() ? never : theirs->time);
    if (parting == never) return;
    keyframes_.drop_after(parting, static_cast<int>(ours - inputs_.begin()));
    inputs_ = std::move(inputs);
    restore(std::min(parting, world_.now()));
    drop_future();
}

void Run::keep_packets_of(ClientSet clients) {
    const bool has_them = (clients & ~kept_).none();
    keep_packets_from_now(clients);
    if (has_them || Keyframes::is_too_large(world_)) return;
    const Time now = world_.now();
    restore(now);
    advance_to(now);
}

Scenario Run::chosen() const {
    std::vector<Assignment> changes;
    for (const Input& input : std::span{inputs_}.first(applied_)) {
        const auto* const change = std::get_if<Assignment>(&input.change);
        if (change == nullptr) continue;
        std::erase_if(changes, [&](const Assignment& earlier) { return earlier.path == change->path; });
        changes.push_back(*change);
    }
    Scenario scenario = start_;
    assign(scenario, changes);
    return scenario;
}

void Run::apply_due_inputs() {
    for (; applied_ < size_of(inputs_) && inputs_[applied_].time <= world_.now(); ++applied_)
        world_.apply(inputs_[applied_].change);
}

void Run::record(bool server_frame_ran) {
    const std::vector<Incident> fresh = world_.take_incidents();
    if (world_.now() <= end_) return;
    end_ = world_.now();
    if (server_frame_ran) history_.record(world_);
    if (incidents_.size() >= most_incidents) {
        const Time middle = incidents_[most_incidents / 2].time;
        std::erase_if(incidents_, [&](const Incident& old) { return old.time < middle && !old.kick; });
    }
    incidents_.insert(incidents_.end(), fresh.begin(), fresh.end());
}

void Run::record_log() {
    if (log_.size() >= most_log_lines) log_.erase(log_.begin(), log_.begin() + most_log_lines / 4);
    const Ring<LogLine>& lines = world_.trace().log.lines();
    int fresh = lines.size();
    while (fresh > 0 && (log_.empty() || lines[fresh - 1].number > log_.back().number)) --fresh;
    for (; fresh < lines.size(); ++fresh) log_.push_back(lines[fresh]);
}

void Run::restore(Time to_show) {
    drawn_from_ = to_show - effect_lifetime;
    const Keyframes::Keyframe& keyframe = keyframes_.before(drawn_from_);
    world_ = *keyframe.world;
    world_.recall_log(log_);
    world_.draw_only_from(drawn_from_);
    world_.keep_packets_of(kept_);
    applied_ = keyframe.inputs_applied;
    apply_due_inputs();
}

void Run::drop_future() {
    if (std::exchange(end_, world_.now()) == world_.now()) return;
    keyframes_.drop_after(end_, applied_);
    history_.drop_from(end_);
    std::erase_if(log_, [&](const LogLine& line) { return line.number > world_.trace().log.written(); });
    std::erase_if(incidents_, [&](const Incident& incident) { return incident.time >= end_; });
}

Result<World> simulate(const Scenario& scenario, const std::function<bool()>& cancelled) {
    constexpr Time between_checks = 100ms;
    World world{scenario};
    world.draw_only_from(never);
    while (world.now() < scenario.duration) {
        if (cancelled && cancelled()) return Diagnostic{"the run was cancelled"};
        world.advance_to(std::min(scenario.duration, world.now() + between_checks));
        if (const std::optional<Diagnostic>& limit = world.stopped()) return *limit;
    }
    return world;
}

}  // namespace replab

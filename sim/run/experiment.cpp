#include "sim/run/experiment.h"

#include <algorithm>

#include "sim/scenario/catalog.h"

namespace replab {
namespace {

constexpr std::size_t most_undos = 100;

// False once it has got there, or can go no further.
bool step_toward(Run& run, Time target) {
    run.advance_to(std::min(target, run.world().next_server_frame() + 1us));
    return run.world().now() < target && !run.world().stopped();
}

}  // namespace

void Experiment::start(const Scenario& scenario, std::vector<Input> inputs, Time end) {
    replace_run(std::make_shared<const Scenario>(scenario), std::move(inputs));
    pinned_.reset();
    earlier_.clear();
    target_.reset();
    end_ = end;
}

void Experiment::seek(Time time) {
    const Time target = std::max<Time>(time, 0s);
    target_ = target;
    run_.rewind_for(target);
    if (pinned_) pinned_->rewind_for(target);
    set_out_from_ = run_.world().now();
}

void Experiment::work() {
    if (!target_) return;
    const bool pinned_is_behind = pinned_ && step_toward(*pinned_, *target_);
    if (!step_toward(run_, *target_) && !pinned_is_behind) target_.reset();
}

void Experiment::finish_seeking() {
    while (is_seeking()) work();
}

double Experiment::progress() const {
    return seconds(run_.world().now() - set_out_from_) / std::max(1e-6, seconds(playhead() - set_out_from_));
}

void Experiment::apply(const Change& change) {
    const auto* const setting = std::get_if<Assignment>(&change);
    if (setting == nullptr || !pinned_) {
        finish_seeking();
        if (run_.end() > playhead() || setting != nullptr) ++version_;
        end_ = {};
        if (pinned_ && std::holds_alternative<Steer>(change))
            pinned_->apply(change);  // one player, in both fights
        return run_.apply(change);
    }
    const Time time = playhead();
    end_ = end();
    Scenario start = *start_;
    assign(start, *setting);
    std::vector<Input> inputs = run_.inputs();
    forget_changes_to(setting->path, inputs);
    replace_run(std::make_shared<const Scenario>(start), std::move(inputs));
    seek(time);
}

void Experiment::replace_start(const Scenario& start) {
    const Time time = playhead();
    end_ = end();
    std::vector<Input> inputs = run_.inputs();
    std::erase_if(inputs, [&](const Input& input) {
        const auto* const change = std::get_if<Assignment>(&input.change);
        return change != nullptr && !has_setting(start, change->path);
    });
    earlier_.clear();
    replace_run(std::make_shared<const Scenario>(start), std::move(inputs));
    seek(time);
}

void Experiment::begin_change() {
    if (earlier_.size() == most_undos) earlier_.erase(earlier_.begin());
    earlier_.push_back({start_, run_.inputs(), end()});
}

bool Experiment::undo() {
    if (earlier_.empty()) return false;
    const Time time = playhead();
    Earlier earlier = std::move(earlier_.back());
    earlier_.pop_back();
    if (earlier.start == start_) {
        run_.rewrite(std::move(earlier.inputs));
        ++version_;
    } else {
        replace_run(earlier.start, std::move(earlier.inputs));
    }
    end_ = earlier.end;
    seek(time);
    return true;
}

void Experiment::pin() {
    finish_seeking();
    pinned_ = run_;
    ++version_;
}

void Experiment::keep_packets_of(ClientSet clients) {
    kept_ = clients;
    run_.keep_packets_of(clients);
    if (pinned_) pinned_->keep_packets_of(clients);
}

void Experiment::replace_run(std::shared_ptr<const Scenario> start, std::vector<Input> inputs) {
    start_ = std::move(start);
    run_ = Run{*start_, std::move(inputs)};
    run_.keep_packets_of(kept_);
    ++version_;
}

}  // namespace replab

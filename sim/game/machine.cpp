#include "sim/game/machine.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "sim/net/packet.h"

namespace replab {
namespace {

// How many times an `every` rule has come due by then.
std::int64_t runs_by(const Rule& rule, Time time) {
    const Time first = rule.from.value_or(rule.every);
    const std::int64_t runs = time < first ? 0 : (time - first) / rule.every + 1;
    return rule.count > 0 ? std::min<std::int64_t>(runs, rule.count) : runs;
}

Value sum(Value value, const Value& amount) {
    value.vector = {value.vector.x + amount.vector.x, value.vector.y + amount.vector.y,
                    value.vector.z + amount.vector.z};
    value.number += amount.number;
    return value;
}

}  // namespace

void Machine::begin_frame(const Tick& tick) {
    actions_this_frame_ = 0;
    shown_.expire(tick.now);
    deliveries_left_ = std::min(max_deliveries_per_second,
                                deliveries_left_ + max_deliveries_per_second * seconds(tick.elapsed()));
}

void Machine::run_timed_rules(const Tick& tick) {
    for (int index = 0; index < size_of(tick.scenario.rules); ++index) {
        const Rule& rule = tick.scenario.rules[index];
        if (!runs(rule)) continue;
        for (auto due = runs_due(tick, rule, grown_to(frames_run_, index)); due > 0 && !runaway_; --due) {
            run_rule(tick, rule, no_actor);
        }
    }
    run_timers(tick);
    work_off_backlog(tick);
}

std::int64_t Machine::runs_due(const Tick& tick, const Rule& rule, int& frames_run) {
    if (rule.trigger == Trigger::at) return tick.passed(rule.at) ? 1 : 0;
    if (rule.trigger != Trigger::every) return 0;
    if (rule.every > 0s) return runs_by(rule, tick.now) - runs_by(rule, tick.previous);
    if (tick.now < rule.from.value_or(0s) || (rule.count > 0 && frames_run >= rule.count)) return 0;
    ++frames_run;
    return 1;
}

void Machine::run_triggered_rules(const Tick& tick, Trigger trigger, ActorId pawn, int subject) {
    for (const Rule& rule : tick.scenario.rules) {
        if (rule.trigger != trigger || rule.subject != subject || !runs(rule)) continue;
        // A host sees every player's shots and hits, but as a client it answers only to its own.
        if (client_ == nobody && !rule.by.server && trigger < Trigger::rpc && trigger != Trigger::aoe &&
            pawn != local_player_)
            continue;
        if (rule.after == 0s) {
            run_rule(tick, rule, pawn);
        } else if (size_of(timers_) < max_actions_per_frame) {
            timers_.push_back(
                {tick.now + rule.after, static_cast<int>(&rule - tick.scenario.rules.data()), pawn});
        } else {
            stop(rule, fmt::format("has over {} runs waiting; shorten its 'after', or set it off less often",
                                   max_actions_per_frame));
        }
    }
}

void Machine::after_rpc(const Tick& tick, const Call& call, ActorId pawn) {
    if (call.rpc >= builtin::rpc_count && !tick.scenario.rpcs[call.rpc].hidden)
        show_on(tick, Effect::Kind::call, call.actor, call.rpc);
    trigger(tick, Trigger::rpc, Scenario::is_pawn(call.actor) ? call.actor : pawn, call.rpc);
}

bool Machine::runs(const Rule& rule) const {
    return rule.enabled && ((client_ == nobody && rule.by.server) ||
                            (local_player_ != nobody && rule.by.has_client(local_player_)));
}

void Machine::run_rule(const Tick& tick, const Rule& rule, ActorId pawn) {
    if (pawn == no_actor && (client_ != nobody || !rule.by.server)) pawn = local_player_;
    const auto fails = [&](const Precondition& test) {
        return (read(tick.scenario, test.property, pawn).number == test.number) != test.equal;
    };
    if (std::ranges::any_of(rule.preconditions, fails)) return;
    ++tick.trace.counters(rule.by.clients ? local_player_ : nobody).rules[&rule - tick.scenario.rules.data()];
    running_.push_back(&rule);
    if (rule.scope) send_context(tick, true);
    for (const Action& action : rule.actions) {
        const ClassId type = tick.scenario.class_acted_on(action);
        if (type != builtin::character) {
            perform(tick, rule, action, Scenario::placed_actor(type), pawn);
        } else if (pawn != no_actor) {
            perform(tick, rule, action, pawn, pawn);
        } else {
            for (ActorId each = 0; each < max_players; ++each) perform(tick, rule, action, each, each);
        }
    }
    if (rule.scope) send_context(tick, false);
    running_.pop_back();
}

void Machine::perform(const Tick& tick, const Rule& rule, const Action& action, ActorId actor, ActorId pawn) {
    if (!has(actor)) return;
    if (action.kind == Action::Kind::call && rule.pacing != Pacing::none) {
        return put_off({static_cast<int>(&rule - tick.scenario.rules.data()),
                        static_cast<int>(&action - rule.actions.data()), actor, action.times});
    }
    for (int done = 0; done < action.times && spend_action(tick.scenario, rule, action); ++done) {
        switch (action.kind) {
            case Action::Kind::call: call(tick, call_for(tick, action, actor)); break;
            case Action::Kind::set:
                write(tick, actor, action.target,
                      action.from ? read(tick.scenario, *action.from, pawn) : rule.value_of(action));
                break;
            case Action::Kind::cue: raise_cue(tick, actor, action.target); break;
            case Action::Kind::add:
                write(tick, actor, action.target,
                      sum(own_value(tick.scenario, actor, action.target), action.value));
                break;
            default: wake(actor, action.kind == Action::Kind::force_net_update);
        }
    }
}

// An actor that has not arrived yet reads as its defaults.
Value Machine::read(const Scenario& scenario, PropertyId property, ActorId pawn) const {
    const PropertyDecl& declaration = scenario.properties[property];
    const ActorId actor =
        declaration.actor == builtin::character ? pawn : Scenario::placed_actor(declaration.actor);
    return actor != no_actor && has(actor) ? own_value(scenario, actor, property) : declaration.initial;
}

// A second vector is the actor's place too, unless it is declared as a direction.
Call Machine::call_for(const Tick& tick, const Action& action, ActorId actor) const {
    const RpcDecl& rpc = tick.scenario.rpcs[action.target];
    const Vec2 place = position_of(tick.scenario, actor, tick.now);
    const auto places = std::ranges::count_if(
        rpc.params, [](const Parameter& each) { return each.type < ValueType::net_quantize_normal; });
    return {action.target,
            actor,
            {.vector = standing_at(place),
             .second = places > 1 ? place : facing_of(actor),
             .tag = action.invalid ? builtin::invalid_arguments : 0}};
}

void Machine::run_timers(const Tick& tick) {
    const auto is_due = [&](const Timer& timer) { return timer.due <= tick.now; };
    std::vector<Timer> due;
    std::ranges::copy_if(timers_, std::back_inserter(due), is_due);
    std::erase_if(timers_, is_due);
    for (const Timer& timer : due) {
        if (const Rule& rule = tick.scenario.rules[timer.rule]; rule.enabled)
            run_rule(tick, rule, timer.pawn);
    }
}

void Machine::put_off(const Backlog& more) {
    const auto same = std::ranges::find_if(backlog_, [&](const Backlog& each) {
        return each.rule == more.rule && each.action == more.action && each.actor == more.actor;
    });
    if (same == backlog_.end()) return backlog_.push_back(more);
    same->calls += more.calls;
}

// By index, since a call can set off a rule that adds to the backlog.
void Machine::work_off_backlog(const Tick& tick) {
    for (int index = 0; index < size_of(backlog_); ++index) {
        const Rule& rule = tick.scenario.rules[backlog_[index].rule];
        if (!has(backlog_[index].actor) || !rule.enabled) backlog_[index].calls = 0;
        for (int made = 0; backlog_[index].calls > 0; ++made) {
            const Action& action = rule.actions[backlog_[index].action];
            const Call next = call_for(tick, action, backlog_[index].actor);
            const bool waits = (rule.keeps_to(Pacing::frame) && made >= rule.per_frame) ||
                               (rule.keeps_to(Pacing::buffer) && 2 * slots_held_for(tick.scenario, next) >=
                                                                     tick.scenario.engine.reliable_buffer);
            if (waits || !spend_action(tick.scenario, rule, action)) break;
            --backlog_[index].calls;
            call(tick, next);
        }
    }
    std::erase_if(backlog_, [](const Backlog& each) { return each.calls == 0; });
}

// A multicast reaches every client, and what one client does they may all be doing.
bool Machine::spend_action(const Scenario& scenario, const Rule& rule, const Action& action) {
    const bool is_sent = action.kind == Action::Kind::call || action.kind == Action::Kind::cue;
    const RpcDecl& rpc =
        scenario.rpcs[action.kind == Action::Kind::call ? action.target : builtin::multicast_cue];
    const bool fans_out =
        client_ != nobody ? rule.by.only == nobody : is_sent && rpc.kind == RpcKind::multicast;
    deliveries_left_ -=
        (fans_out ? scenario.game.players : 1) *
        (is_sent && rpc.bytes <= max_payload_bits / 8 ? 1 + 8 * rpc.bytes / max_piece_bits : 1);
    if (size_of(running_) > max_rule_depth) {
        stop(rule, std::ranges::count(running_, &rule) > 1
                       ? fmt::format("sets itself off over {} deep; narrow it with 'by', or break the cycle",
                                     max_rule_depth)
                       : fmt::format(
                             "is set off by a chain of {0} other rules, and the limit is {0} in all; shorten "
                             "the chain, or give one of them an 'after'",
                             max_rule_depth));
    } else if (++actions_this_frame_ > max_actions_per_frame) {
        stop(rule, fmt::format("makes over {} actions in one frame; lower its 'times' or its rate",
                               max_actions_per_frame));
    } else if (deliveries_left_ < 0) {
        stop(rule,
             "fans out to over a million deliveries a second; lower its 'times', its rate or the players");
    }
    return !runaway_;
}

void Machine::stop(const Rule& rule, const std::string& cause) {
    if (!runaway_)
        runaway_ = {.message = (rule.name.empty() ? "this rule " : "the rule '" + rule.name + "' ") + cause,
                    .line = rule.line};
}

void Machine::play_cues(const Tick& tick, ActorId actor, CueMask cues) {
    if (local_player_ != nobody) tick.trace.counters(local_player_).cues_played += std::popcount(cues);
    const auto of_the_area = static_cast<int>(cues % mask_of_declared_cue(0));
    if (of_the_area != 0) show_on(tick, Effect::Kind::cue, actor, of_the_area);
    for (int cue = 0; cue < size_of(tick.scenario.cues); ++cue) {
        if ((cues & mask_of_declared_cue(cue)) == 0) continue;
        if (local_player_ != nobody) ++tick.trace.counters(local_player_).cues[cue].played;
        show_on(tick, Effect::Kind::named_cue, actor, cue);
        trigger(tick, Trigger::cue, Scenario::is_pawn(actor) ? actor : no_actor, cue);
    }
}

void Machine::show_change_of_health(const Tick& tick, ActorId pawn, double before, double after) {
    if (!tick.trace.draws_at(tick.now)) return;
    if (after < before)
        show(tick, {.time = tick.now, .kind = Effect::Kind::hurt, .actor = pawn, .value = before - after});
    if ((after > 0) != (before > 0))
        show_on(tick, after > 0 ? Effect::Kind::spawn : Effect::Kind::death, pawn);
}

void Machine::show_on(const Tick& tick, Effect::Kind kind, ActorId actor, int subject) {
    if (has(actor)) show(tick, {tick.now, kind, actor, subject, position_of(tick.scenario, actor, tick.now)});
}

}  // namespace replab

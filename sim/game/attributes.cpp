#include "sim/game/attributes.h"

#include <algorithm>
#include <utility>

namespace replab {

void Attributes::on_rep(const Tick& tick, ClientDriver& net, PropertyId attribute) {
    on_rep_ran_.at(attribute) = tick.now;
    if (attribute == builtin::ammo) return broadcast(net, attribute);

    const OnRepSetup on_rep_setup = tick.scenario.properties[attribute].on_rep_setup;
    if (on_rep_setup == OnRepSetup::wrong_attribute)
        broadcast(net, attribute == builtin::health ? builtin::stamina : builtin::health);
    if (on_rep_setup != OnRepSetup::ok) return;
    if (attribute == builtin::health) return broadcast(net, attribute);
    base_stamina_ = net.value(client_, attribute).number;
    evaluate_stamina(tick, net);
}

std::optional<int> Attributes::predict_cost(const Tick& tick, ClientDriver& net) {
    const double cost = tick.scenario.game.stamina_cost;
    if (net.value(client_, builtin::stamina).number < cost) return std::nullopt;
    ++tick.trace.counters(client_).predictions;
    modifiers_.push_back({++last_key_, -cost, tick.now, base_stamina_});
    evaluate_stamina(tick, net);
    return last_key_;
}

// Only the handler moves the base. Where it has not run, taking the modifier away undoes the prediction.
void Attributes::settle_keys(const Tick& tick, ClientDriver& net, int first, int last) {
    const auto is_settled = [&](const Modifier& modifier) {
        return first <= modifier.key && modifier.key <= last;
    };
    const auto undone = std::ranges::find_if(modifiers_, [&](const Modifier& modifier) {
        return is_settled(modifier) && modifier.base == base_stamina_;
    });
    if (undone != modifiers_.end()) {
        ++tick.trace.counters(client_).rollbacks;
        tick.note({.kind = Incident::Kind::rollback,
                   .time = tick.now,
                   .client = client_,
                   .actor = client_,
                   .subject = builtin::stamina,
                   .began = undone->predicted,
                   .fate = first == 0 ? Fate::executed : Fate::rejected,
                   .causes = first == 0 ? why_not_told(tick, net, builtin::stamina, undone->predicted)
                                        : std::vector<Cause>{}});
    }
    if (std::erase_if(modifiers_, is_settled) > 0) evaluate_stamina(tick, net);
}

void Attributes::measure_widgets(const Tick& tick, const ClientDriver& net) {
    const auto own = [&](PropertyId property) { return net.value(client_, property).number; };
    Counters& counters = tick.trace.counters(client_);
    std::optional<PropertyId> stale;
    for (const auto& [shown, property] : {std::pair{widgets_.ammo, builtin::ammo},
                                          {widgets_.stamina_bar, builtin::stamina},
                                          {widgets_.health_bar, builtin::health}}) {
        if (shown != own(property)) stale = property;
    }
    if (stale) counters.ui_desync += tick.elapsed();
    if (std::exchange(stale_widget_, stale) != stale && stale) {
        tick.note({.kind = Incident::Kind::stale_widget,
                   .time = tick.now,
                   .client = client_,
                   .actor = client_,
                   .subject = *stale,
                   .began = net.receipt(client_, *stale).written,
                   .causes = why_not_told(tick, net, *stale, net.receipt(client_, *stale).received - 1us)});
    }
    if (own(builtin::health) < builtin::low_health && !widgets_.low_health_fired)
        counters.missed_warning += tick.elapsed();
}

// Which link in the chain from receipt to delegate has failed since then.
std::vector<Cause> Attributes::why_not_told(const Tick& tick, const ClientDriver& net, PropertyId attribute,
                                            Time since) const {
    const Time received = net.receipt(client_, attribute).received;
    if (received <= since) return {{.reason = Reason::value_not_received, .from = tick.now}};
    if (on_rep_ran_.at(attribute) < received) return {{.reason = Reason::no_on_rep, .from = received}};
    if (tick.scenario.properties[attribute].on_rep_setup != OnRepSetup::ok)
        return {{.reason = Reason::no_handler, .from = received}};
    return {};
}

void Attributes::evaluate_stamina(const Tick& tick, ClientDriver& net) {
    double current = base_stamina_;
    for (const Modifier& modifier : modifiers_) current += modifier.amount;
    net.write(tick, client_, builtin::stamina, {.number = current});
    broadcast(net, builtin::stamina);
}

void Attributes::broadcast(const ClientDriver& net, PropertyId attribute) {
    const double value = net.value(client_, attribute).number;
    if (attribute == builtin::ammo) widgets_.ammo = value;
    if (attribute == builtin::stamina) widgets_.stamina_bar = value;
    if (attribute != builtin::health) return;
    widgets_.health_bar = value;
    widgets_.low_health_fired = value < builtin::low_health;
}

}  // namespace replab

#include "sim/game/attributes.h"

#include <algorithm>

namespace replab {

void Attributes::on_rep(const Tick& tick, ClientDriver& net, PropertyId attribute) {
    const OnRepSetup on_rep_setup = tick.scenario.properties[attribute].on_rep_setup;
    if (on_rep_setup == OnRepSetup::wrong_attribute)
        broadcast(tick, net, attribute == builtin::health ? builtin::stamina : builtin::health);
    if (on_rep_setup != OnRepSetup::ok) return;
    if (attribute == builtin::health) return broadcast(tick, net, attribute);
    base_stamina_ = net.value(tick.scenario, client_, attribute).number;
    evaluate_stamina(tick, net);
}

int Attributes::predict_cost(const Tick& tick, ClientDriver& net, double cost) {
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
                   .fate = first == 0 ? Fate::executed : Fate::rejected});
    }
    if (std::erase_if(modifiers_, is_settled) > 0) evaluate_stamina(tick, net);
}

void Attributes::evaluate_stamina(const Tick& tick, ClientDriver& net) {
    double current = base_stamina_;
    for (const Modifier& modifier : modifiers_) current += modifier.amount;
    net.write(tick, client_, builtin::stamina, {.number = current});
    broadcast(tick, net, builtin::stamina);
}

void Attributes::broadcast(const Tick& tick, const ClientDriver& net, PropertyId attribute) {
    const double value = net.value(tick.scenario, client_, attribute).number;
    (attribute == builtin::health ? widgets_.health_bar : widgets_.stamina_bar) = value;
    if (attribute == builtin::health) widgets_.low_health_fired = value < builtin::low_health;
}

}  // namespace replab

#include "app/gui/code/attribute_graph.h"

#include "app/look/qt_text.h"
#include "sim/explain/validation.h"

namespace replab {

AttributeGraph::AttributeGraph(Tuning& tuning) : tuning_(tuning) {
    connect(&tuning, &Tuning::shownChanged, this, &AttributeGraph::follow_the_setting);
    connect(this, &AttributeGraph::edited, this, &AttributeGraph::change_the_setting);
}

QStringList AttributeGraph::handlers() {
    return {tr("Handle Rep Notify for Attribute Data"), tr("Handle Rep Notify for Clamped Attribute Data")};
}

QStringList AttributeGraph::arguments() {
    return {"Health", "Stamina"};
}

QStringList AttributeGraph::rules() {
    return texts_of(attribute_rules);
}

void AttributeGraph::addHandler(int handler) {
    handler_ = handler;
    wired_ = false;
    argument_ = -1;
    emit edited();
}

const PropertyDecl& AttributeGraph::declaration() const {
    return tuning_.shown().properties[is_health_ ? builtin::health : builtin::stamina];
}

Wiring AttributeGraph::wiring() const {
    if (!rep_notify_) return Wiring::replicated_only;
    if (!has_function_) return Wiring::no_function;
    if (handler_ < 0) return Wiring::no_handler;
    if (!wired_) return Wiring::unwired;
    if ((handler_ == 1) != calls_clamped_handler(is_health_, Wiring::ok)) return Wiring::wrong_handler;
    return argument_ == (is_health_ ? 0 : 1) ? Wiring::ok : Wiring::wrong_attribute;
}

void AttributeGraph::change_the_setting() {
    const std::string name = declaration().name;
    if (declaration().wiring != wiring())
        tuning_.change({"attribute." + name + ".rep_notify", to_setting(wiring())});
    if (rep_notify_ && declaration().notify == Notify::none)
        tuning_.change({"property." + name + ".notify", to_setting(Notify::always)});
}

// It shows Health, unless Stamina alone is broken. A graph that already plays as the setting says is left as
// it is.
void AttributeGraph::follow_the_setting() {
    const std::vector<PropertyDecl>& properties = tuning_.shown().properties;
    const bool shows_health =
        validate_attribute(properties[builtin::health]) || !validate_attribute(properties[builtin::stamina]);
    const bool turned = std::exchange(is_health_, shows_health) != shows_health;
    const Wiring set = declaration().wiring;
    if (turned || set != wiring()) {
        rep_notify_ = set != Wiring::replicated_only && declaration().notify != Notify::none;
        has_function_ = set != Wiring::no_function;
        handler_ = calls_clamped_handler(is_health_, set) ? 1 : 0;
        if (set == Wiring::no_handler) handler_ = -1;
        wired_ = set != Wiring::unwired && handler_ >= 0;
        argument_ = is_health_ == (set == Wiring::wrong_attribute) ? 1 : 0;
        if (set == wiring()) emit edited();
    }
    const Breach breach =
        validate_attribute(declaration()).value_or(Breach{size_of(attribute_rules), "", ""});
    rules_kept_ = breach.rule;
    problem_ = qt_text(breach.problem) + (breach.fix.empty() ? "" : u' ' + qt_text(breach.fix) + u'.');
    emit changed();
}

}  // namespace replab

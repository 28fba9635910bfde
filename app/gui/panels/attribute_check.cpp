#include "app/gui/panels/attribute_check.h"

#include "app/look/qt_text.h"
#include "sim/study/validation.h"

namespace replab {

AttributeCheck::AttributeCheck(Tuning& tuning) : tuning_(tuning) {
    connect(&tuning, &Tuning::shownChanged, this, &AttributeCheck::refresh);
}

QStringList AttributeCheck::rules() {
    return texts_of(attribute_rules);
}

void AttributeCheck::applyFix() {
    const PropertyDecl attribute = tuning_.shown().properties[checked_];
    if (attribute.notify == Notify::none)
        tuning_.change({"property." + attribute.name + ".notify", to_setting(Notify::always)});
    tuning_.change({"attribute." + attribute.name + ".rep_notify", to_setting(Wiring::ok)});
}

// It shows Health, unless Stamina alone is broken.
void AttributeCheck::refresh() {
    const std::vector<PropertyDecl>& properties = tuning_.shown().properties;
    const bool is_health =
        validate_attribute(properties[builtin::health]) || !validate_attribute(properties[builtin::stamina]);
    checked_ = is_health ? builtin::health : builtin::stamina;

    const PropertyDecl& attribute = properties[checked_];
    const Breach breach = validate_attribute(attribute).value_or(Breach{size_of(attribute_rules), "", ""});
    attribute_ = qt_text(attribute.name);
    rules_kept_ = breach.rule;
    problem_ = qt_text(breach.problem);
    fix_ = qt_text(breach.fix);
    wired_ = attribute.wiring != Wiring::unwired;
    argument_ = attribute.wiring == Wiring::wrong_attribute
                    ? qt_text(properties[is_health ? builtin::stamina : builtin::health].name)
                    : attribute_;
    handler_ = calls_clamped_handler(is_health, attribute.wiring)
                   ? tr("Handle Rep Notify For Gameplay Clamped Attribute Data")
                   : tr("Handle Rep Notify For Gameplay Attribute Data");
    if (!attribute.has_on_rep() || attribute.wiring == Wiring::no_handler) handler_.clear();
    emit changed();
}

}  // namespace replab

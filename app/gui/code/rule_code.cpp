#include <fmt/format.h>

#include "app/gui/code/code_blocks.h"
#include "app/look/qt_text.h"
#include "sim/base/text.h"
#include "sim/scenario/catalog.h"

namespace replab {
namespace {

std::string function_of(const Scenario& scenario, const Rule& rule) {
    switch (rule.trigger) {
        case Trigger::at: return "OnTimer";
        case Trigger::every: return rule.every == 0s ? "Tick" : "OnTimer";
        case Trigger::fire: return "OnFire";
        case Trigger::hit: return "OnHit";
        case Trigger::aoe: return "OnCastAoE";
        case Trigger::death: return "OnDeath";
        case Trigger::join: return "BeginPlay";
        case Trigger::rpc:
            return std::string{member_name(scenario.rpcs[rule.subject].name)} + "_Implementation";
        case Trigger::notify:
            return "OnRep_" + std::string{member_name(scenario.properties[rule.subject].name)};
        case Trigger::cue: break;
    }
    return "OnCue_" + scenario.cues[rule.subject].name;
}

std::string statement_of(const Scenario& scenario, const Rule& rule, const Action& action) {
    const std::string loop =
        action.times > 1 && rule.pacing == Pacing::none ? fmt::format("for (…{}…) ", action.times) : "";
    switch (action.kind) {
        case Action::Kind::call:
            return (rule.pacing == Pacing::none ? loop : "  ") + scenario.rpcs[action.target].name + "();";
        case Action::Kind::cue: {
            const CueDecl& cue = scenario.cues[action.target];
            return loop + (cue.duration > 0s ? "AddGameplayCue(" : "ExecuteGameplayCue(") + cue.name + ");";
        }
        case Action::Kind::flush: return scenario.actors[action.target].name + "->FlushNetDormancy();";
        case Action::Kind::force_net_update:
            return scenario.actors[action.target].name + "->ForceNetUpdate();";
        case Action::Kind::run:
            return scenario.program->sources[scenario.program->snippets[action.target].file].text;
        case Action::Kind::set:
        case Action::Kind::add: break;
    }
    const PropertyDecl& property = scenario.properties[action.target];
    if (action.kind == Action::Kind::add && action.value.number < 0)
        return property.name + " -= " + value_text(property.type, {.number = -action.value.number}) + ";";
    return property.name + (action.kind == Action::Kind::set ? " = " : " += ") +
           (action.from ? scenario.properties[*action.from].name
                        : value_text(property.type, rule.value_of(action))) +
           ";";
}

}  // namespace

CodeLines rule_code(const Scenario& scenario, const Rule& rule, const Controlled& fields) {
    CodeLines lines;
    if (fields.has("enabled")) {
        lines.push_back(fields.choice(
            "enabled", {.before = qt_text("// " + find_setting(scenario, fields.prefix + "enabled")->title()),
                        .choices = {"Off", "On"},
                        .choice = rule.enabled ? 1 : 0,
                        .side_by_side = true}));
    }
    if (fields.has("pacing")) {
        lines.push_back(
            fields.choice("pacing", {.before = "// Pacing",
                                     .choices = {"all at once", "by the buffer", "by the frame", "by both"},
                                     .choice = static_cast<int>(rule.pacing)}));
    }
    lines.push_back(
        {.before = qt_text("void " + (rule.pacing == Pacing::none ? function_of(scenario, rule) : "Tick") +
                           "() {")});
    if (rule.trigger == Trigger::every && rule.every == 0s && rule.count > 0)
        lines.push_back(
            {.indented = true, .before = qt_text(fmt::format("if (++Frames > {}) return;", rule.count))});
    if (rule.after > 0s)
        lines.push_back({.indented = true,
                         .before = qt_text(fmt::format("Delay({});", number_text(seconds(rule.after))))});
    for (const Precondition& test : rule.preconditions) {
        const PropertyDecl& property = scenario.properties[test.property];
        lines.push_back({.indented = true,
                         .before = qt_text(fmt::format(
                             "if ({} {} {}) return;", property.name,
                             test.equal ? "!=" : "==", value_text(property.type, {.number = test.number})))});
    }
    const auto add_limit = [&](Pacing limit, const std::string& code) {
        if (rule.keeps_to(limit))
            lines.push_back({.indented = true, .before = qt_text(code), .chosen = true});
    };
    add_limit(Pacing::frame, fmt::format("for (int i = 0; i < {}; ++i)", rule.per_frame));
    add_limit(Pacing::buffer,
              fmt::format("{} (Ch->NumOutRec < {})", rule.pacing == Pacing::both ? "if" : "while",
                          (scenario.engine.reliable_buffer + 1) / 2));
    if (fields.has("scope") || rule.scope) {
        lines.push_back(
            fields.choice("scope", {.indented = true,
                                    .choices = {"/* no scope */", "FScopedGameplayCueSendContext"},
                                    .choice = rule.scope ? 1 : 0}));
    }
    for (const Action& action : rule.actions) {
        lines.push_back(
            {.indented = true,
             .before = qt_text((rule.enabled ? "" : "// ") + statement_of(scenario, rule, action)),
             .chosen = fields.has("enabled")});
    }
    lines.push_back({.before = "}"});
    return lines;
}

}  // namespace replab

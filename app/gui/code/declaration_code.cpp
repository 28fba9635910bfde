#include "app/gui/code/code_blocks.h"
#include "app/look/qt_text.h"

namespace replab {
namespace {

QStringList type_names(int count) {
    QStringList names;
    for (int type = 0; type < count; ++type) names.append(qt_text(value_type_names.at(type)));
    return names;
}

CodeLine reliability_line(const RpcDecl& rpc) {
    return {.choices = {"Reliable", "Unreliable"},
            .values = {1, 0},
            .choice = rpc.reliable ? 0 : 1,
            .reliable = rpc.reliable};
}

void add_signature(CodeLines& lines, const RpcDecl& rpc, const Controlled& fields) {
    lines.push_back({.before = QStringLiteral("void %1(").arg(qt_text(member_name(rpc.name)))});
    if (!fields.has("vector")) {
        lines.back().before += rpc.params.empty() && rpc.bytes == 0 ? ");" : "…);";
        return;
    }
    for (const Parameter& parameter : rpc.params) {
        const QString rest = u' ' + qt_text(parameter.name) + (&parameter == &rpc.params.back() ? ");" : ",");
        const ValueType type = rpc.type_of(parameter);
        lines.push_back(rpc.follows_vector_setting(parameter)
                            ? fields.choice("vector", {.indented = true,
                                                       .after = rest,
                                                       .choices = type_names(vector_type_count),
                                                       .choice = static_cast<int>(type)})
                            : CodeLine{.indented = true, .before = qt_text(name_of(type)) + rest});
    }
}

void add_lifetime(CodeLines& lines, const PropertyDecl& property, const Controlled& fields) {
    const bool notifies = property.notify != Notify::none;
    lines.push_back(
        {.opens = true, .before = notifies ? "DOREPLIFETIME_CONDITION_NOTIFY(" : "DOREPLIFETIME_CONDITION("});
    lines.push_back({.indented = true,
                     .before = QStringLiteral("ThisClass, %1,").arg(qt_text(member_name(property.name)))});
    lines.push_back(fields.choice(
        "condition",
        {.indented = true,
         .after = notifies ? "," : ");",
         .choices = {"COND_None", "COND_InitialOnly", "COND_OwnerOnly", "COND_SkipOwner",
                     "COND_SimulatedOnly", "COND_AutonomousOnly", "COND_InitialOrOwner", "COND_Never"},
         .choice = static_cast<int>(property.condition)}));
    if (!notifies) return;
    lines.push_back(
        fields.choice("notify", {.indented = true,
                                 .after = ");",
                                 .choices = {"REPNOTIFY_OnChanged", "REPNOTIFY_Always"},
                                 .values = {to_setting(Notify::on_change), to_setting(Notify::always)},
                                 .choice = property.notify == Notify::always ? 1 : 0}));
}

}  // namespace

CodeLines rpc_code(const RpcDecl& rpc, const Controlled& fields) {
    const bool shows_validation = rpc.validate || fields.has("validate");
    CodeLine reliability = reliability_line(rpc);
    reliability.indented = reliability.side_by_side = true;
    reliability.after = shows_validation ? "," : ")";

    CodeLines lines{{.before = QStringLiteral("UFUNCTION(%1,").arg(qt_text(name_of(rpc.kind)))}};
    if (fields.has("reliable")) {
        lines.push_back(fields.choice("reliable", reliability));
    } else {
        lines.back().before += u' ' + fields.choice("reliable", reliability).before;
    }
    if (shows_validation) {
        lines.push_back(fields.choice("validate", {.indented = true,
                                                   .after = ")",
                                                   .choices = {"/* no validation */", "WithValidation"},
                                                   .choice = rpc.validate ? 1 : 0}));
    }
    add_signature(lines, rpc, fields);
    return lines;
}

CodeLines short_rpc_code(const RpcDecl& rpc, const Controlled& fields) {
    CodeLine line = reliability_line(rpc);
    line.before = qt_text(rpc.name);
    line.flips = true;
    return {fields.choice("reliable", line)};
}

CodeLines property_code(const PropertyDecl& property, bool is_attribute, const Controlled& fields) {
    const QString name = qt_text(member_name(property.name));
    const bool notifies = property.notify != Notify::none;
    const QString close = notifies && property.replicated ? "" : ")";
    const QString replication = notifies ? "ReplicatedUsing" : "Replicated";

    CodeLines lines{{.before = "UPROPERTY("}};
    if (fields.has("replicated") || !property.replicated) {
        lines.push_back(fields.choice("replicated", {.indented = true,
                                                     .after = close,
                                                     .choices = {"/* not replicated */", replication},
                                                     .choice = property.replicated ? 1 : 0}));
    } else if (fields.has("notify")) {
        lines.push_back(fields.choice("notify", {.indented = true,
                                                 .after = close,
                                                 .choices = {"Replicated", "ReplicatedUsing"},
                                                 .choice = notifies ? 1 : 0}));
    } else {
        lines.back().before += replication + close;
    }
    if (close.isEmpty())
        lines.push_back({.indented = true, .before = QStringLiteral("= OnRep_%1)").arg(name)});
    const int types = is_vector(property.type)
                          ? vector_type_count
                          : (fields.has("type") ? declarable_type_count : size_of(value_type_names));
    if (is_attribute) {
        lines.push_back({.before = QStringLiteral("FGameplayAttributeData %1;").arg(name)});
    } else {
        lines.push_back(fields.choice("type", {.after = u' ' + name + u';',
                                               .choices = type_names(types),
                                               .choice = static_cast<int>(property.type)}));
    }
    if (property.replicated && ((notifies && fields.has("notify")) || fields.has("condition")))
        add_lifetime(lines, property, fields);
    return lines;
}

}  // namespace replab

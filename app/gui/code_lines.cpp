#include "app/gui/code_lines.h"

#include <algorithm>

#include "app/look/glyphs.h"

namespace replab {
namespace {

// Tells whether one of a declaration's fields is among the controls.
struct Controlled {
    const std::vector<std::string>& controls;
    std::string prefix;

    [[nodiscard]] bool has(const std::string& key) const {
        return std::ranges::find(controls, prefix + key) != controls.end();
    }
    [[nodiscard]] QString path(const std::string& key) const { return qt_text(prefix + key); }
};

std::vector<double> counting_from(int first, qsizetype count) {
    std::vector<double> values;
    while (size_of(values) < count) values.push_back(first + size_of(values));
    return values;
}

// A control where the field is among the controls, and otherwise the chosen word as plain text.
CodeLine choice_line(const Controlled& fields, const std::string& key, CodeLine line) {
    line.indented = true;
    if (!fields.has(key)) return {.indented = true, .before = line.choices[line.choice] + line.after};
    line.path = fields.path(key);
    if (line.values.empty()) line.values = counting_from(0, line.choices.size());
    return line;
}

void add_parameters(std::vector<CodeLine>& lines, const RpcDecl& rpc, const Controlled& fields) {
    QStringList vector_types;
    for (int type = 0; type < vector_type_count; ++type)
        vector_types.append(qt_text(value_type_names.at(type)));
    for (const Parameter& parameter : rpc.params) {
        const QString rest = u' ' + qt_text(parameter.name) + u',';
        const ValueType type = rpc.type_of(parameter);
        lines.push_back(
            rpc.follows_vector_setting(parameter)
                ? choice_line(fields, "vector",
                              {.after = rest, .choices = vector_types, .choice = static_cast<int>(type)})
                : CodeLine{.indented = true, .before = qt_text(name_of(type)) + rest});
    }
    if (rpc.bytes > 0) lines.push_back({.indented = true, .before = QStringLiteral("TArray<uint8> Data,")});

    QString& end = lines.back().after.isEmpty() ? lines.back().before : lines.back().after;
    if (end.endsWith(u',')) end.chop(1);
    end += QStringLiteral(");");
}

void add_rpc(std::vector<CodeLine>& lines, const RpcDecl& rpc, const Controlled& fields) {
    const bool shows_validation = rpc.validate || fields.has("validate");
    lines.push_back(
        {.opens = true, .before = QStringLiteral("UFUNCTION(%1,").arg(qt_text(name_of(rpc.kind)))});
    lines.push_back(choice_line(fields, "reliable",
                                {.after = QString{shows_validation ? u',' : u')'},
                                 .choices = {QStringLiteral("Reliable"), QStringLiteral("Unreliable")},
                                 .values = {1, 0},
                                 .choice = rpc.reliable ? 0 : 1,
                                 .side_by_side = true,
                                 .reliable = rpc.reliable}));
    if (shows_validation) {
        lines.push_back(
            choice_line(fields, "validate",
                        {.after = QStringLiteral(")"),
                         .choices = {QStringLiteral("/* no validation */"), QStringLiteral("WithValidation")},
                         .choice = rpc.validate ? 1 : 0}));
    }
    lines.push_back({.before = QStringLiteral("void %1(").arg(qt_text(rpc.name))});
    add_parameters(lines, rpc, fields);
}

void add_property(std::vector<CodeLine>& lines, const PropertyDecl& property, const Controlled& fields) {
    const QString name = qt_text(property.name);
    const bool notifies = property.notify != Notify::none;
    lines.push_back({.opens = true, .before = QStringLiteral("UPROPERTY(")});
    lines.push_back(choice_line(fields, "notify",
                                {.after = notifies ? QString{} : QStringLiteral(")"),
                                 .choices = {QStringLiteral("Replicated"), QStringLiteral("ReplicatedUsing")},
                                 .choice = notifies ? 1 : 0}));
    if (notifies) lines.push_back({.indented = true, .before = QStringLiteral("= OnRep_%1)").arg(name)});
    lines.push_back({.before = QStringLiteral("%1 %2;").arg(qt_text(name_of(property.type)), name)});
    if (!notifies && !fields.has("condition")) return;

    lines.push_back({.opens = true,
                     .before = notifies ? QStringLiteral("DOREPLIFETIME_CONDITION_NOTIFY(")
                                        : QStringLiteral("DOREPLIFETIME_CONDITION(")});
    lines.push_back({.indented = true, .before = QStringLiteral("ThisClass, %1,").arg(name)});
    lines.push_back(
        choice_line(fields, "condition",
                    {.after = notifies ? QStringLiteral(",") : QStringLiteral(");"),
                     .choices = {QStringLiteral("COND_None"), QStringLiteral("COND_InitialOnly"),
                                 QStringLiteral("COND_OwnerOnly"), QStringLiteral("COND_SkipOwner")},
                     .choice = static_cast<int>(property.condition)}));
    if (!notifies) return;
    lines.push_back(
        choice_line(fields, "notify",
                    {.after = QStringLiteral(");"),
                     .choices = {QStringLiteral("REPNOTIFY_OnChanged"), QStringLiteral("REPNOTIFY_Always")},
                     .values = counting_from(static_cast<int>(Notify::on_change), 2),
                     .choice = property.notify == Notify::always ? 1 : 0}));
}

}  // namespace

std::vector<CodeLine> code_for(const Scenario& scenario, const std::vector<std::string>& controls) {
    std::vector<CodeLine> lines;
    for (const RpcDecl& rpc : scenario.rpcs) {
        const Controlled fields{controls, "rpc." + rpc.name + "."};
        if (fields.has("reliable") || fields.has("vector") || fields.has("validate"))
            add_rpc(lines, rpc, fields);
    }
    for (const PropertyDecl& property : scenario.properties) {
        const Controlled fields{controls, "property." + property.name + "."};
        if (fields.has("notify") || fields.has("condition")) add_property(lines, property, fields);
    }
    return lines;
}

}  // namespace replab

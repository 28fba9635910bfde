#include "sim/blueprint/class_edits.h"

#include <fmt/format.h>

#include <algorithm>

#include "sim/base/ids.h"
#include "sim/blueprint/graph.h"

namespace replab::code {

namespace {

constexpr std::string_view implementation_suffix = "_Implementation";

Span end_of(Span span) {
    return {span.file, span.end, span.end};
}

const Syntax* default_in(const Record& record, const ClassDefault& which) {
    const Syntax* found = nullptr;
    if (record.constructor == nullptr || record.constructor->definition == nullptr) return found;
    for_each_in(record.constructor->definition->body, [&](const Syntax& each) {
        const bool assigns = each.is(Syntax::Kind::assignment) && each.parts[0].text == which.member;
        const bool sets = each.is(Syntax::Kind::call) && each.parts.size() == 2 && !which.setter.empty() &&
                          each.parts[0].text == which.setter;
        if ((assigns || sets) && each.parts[0].is(Syntax::Kind::name)) found = &each.parts[1];
    });
    return found;
}

// Each place where it is written.
std::vector<const FunctionSyntax*> syntax_of(const Function* function,
                                             const FunctionSyntax* but_for = nullptr) {
    std::vector<const FunctionSyntax*> found;
    if (function == nullptr) return found;
    for (const FunctionSyntax* const each : {function->declaration, function->definition}) {
        if (each != nullptr && each != but_for && std::ranges::count(found, each) == 0) found.push_back(each);
    }
    return found;
}

}  // namespace

Replication replication_of(const Variable& field) {
    if (!field.is_replicated) return Replication::none;
    return field.on_rep.empty() ? Replication::replicated : Replication::rep_notify;
}

Splice ClassEdits::new_member(const std::string& text) const {
    const ClassSyntax& syntax = *record_.syntax;
    const std::string indent =
        program_.sources.text_of(syntax.span).find('\t') != std::string_view::npos ? "\t" : "    ";
    const int end = static_cast<int>(program_.sources[syntax.span.file].text.find_last_not_of(
                        " \t\n", syntax.closing_brace - 1)) +
                    1;
    return {{syntax.span.file, end, end}, "\n" + shifted("\n" + text, "", indent)};
}

Splice ClassEdits::in_constructor(const std::string& statement) const {
    const FunctionSyntax* const own =
        record_.constructor != nullptr ? record_.constructor->definition : nullptr;
    if (own != nullptr && own->body) return appended(program_.sources, own->body, own->name_span, statement);
    return new_member(fmt::format("{}() {{\n    {}\n}}", record_.name, statement));
}

Splice ClassEdits::registration(const std::string& statement) const {
    const auto own = record_.methods.find("GetLifetimeReplicatedProps");
    const FunctionSyntax* const defined = own != record_.methods.end() ? own->second->definition : nullptr;
    if (defined != nullptr && defined->body)
        return appended(program_.sources, defined->body, defined->name_span, statement);
    return new_member(
        "void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {\n"
        "    Super::GetLifetimeReplicatedProps(OutLifetimeProps);\n    " +
        statement + "\n}");
}

// Its other specifiers stay as they are written.
Splice ClassEdits::annotated(const Annotation& annotation, Span declaration, std::string_view macro,
                             std::span<const std::string_view> dropped, const std::string& added) const {
    if (!annotation.is_present)
        return {{declaration.file, declaration.begin, declaration.begin},
                fmt::format("{}({})\n{}", macro, added, indent_at(program_.sources, declaration))};
    std::string text{program_.sources.text_of(annotation.span)};
    for (auto each = annotation.specifiers.rbegin(); each != annotation.specifiers.rend(); ++each) {
        if (std::ranges::none_of(dropped, [&](std::string_view word) { return same_word(word, each->name); }))
            continue;
        std::size_t begin = each->span.begin - annotation.span.begin;
        std::size_t end = text.find_first_not_of(" \t\n", each->span.end - annotation.span.begin);
        const std::size_t before = text.find_last_not_of(" \t\n", begin - 1);
        if (text[end] != ',' && text[before] == ',') begin = before;
        if (text[end] == ',') end = text.find_first_not_of(" \t\n", end + 1);
        text.erase(begin, end - begin);
    }
    for (const std::string_view emptied : {", meta = ()", "meta = (), ", "meta = ()"}) {
        if (const std::size_t at = text.find(emptied); at != std::string::npos)
            text.erase(at, emptied.size());
    }
    const std::size_t inside = text.find('(') + 1;
    if (!added.empty())
        text.insert(inside, text[text.find_first_not_of(" \t\n", inside)] == ')' ? added : added + ", ");
    return {annotation.span, text};
}

// Events

Splices ClassEdits::set_replicates(const Function& event, Remote remote, bool is_reliable) const {
    constexpr auto words = std::to_array<std::string_view>(
        {"Server", "Client", "NetMulticast", "Reliable", "Unreliable", "WithValidation"});
    const FunctionSyntax& declared = *event.declaration;
    const std::string added = remote == Remote::no
                                  ? ""
                                  : fmt::format("{}, {}", words.at(static_cast<std::size_t>(remote) - 1),
                                                is_reliable ? "Reliable" : "Unreliable");
    const Splice annotation = annotated(declared.annotation, declared.span, "UFUNCTION",
                                        std::span{words}.first(remote == Remote::no ? 6 : 5), added);
    if ((remote == Remote::no) == (event.remote == Remote::no))
        return remote == Remote::no ? Splices{} : Splices{annotation};
    if (remote != Remote::no) {
        if (event.definition != &declared)
            return event.definition == nullptr
                       ? Splices{annotation}
                       : Splices{annotation,
                                 {end_of(event.definition->name_span), std::string{implementation_suffix}}};
        const std::string head =
            fmt::format("({});\n{}void {}{}", program_.sources.text_of(declared.parameters_span),
                        indent_at(program_.sources, declared.name_span), event.name, implementation_suffix);
        return {annotation, {end_of(declared.name_span), head}};
    }
    const bool is_declared_twice =
        event.implementation != nullptr && event.implementation->declaration != &declared;
    Splices splices{is_declared_twice ? removal_of(program_.sources, declared.span) : annotation};
    for (const FunctionSyntax* const each : syntax_of(event.implementation, &declared))
        splices.push_back({{each->name_span.file, each->name_span.end - size_of(implementation_suffix),
                            each->name_span.end}});
    for (const FunctionSyntax* const each : syntax_of(event.validation, &declared))
        splices.push_back(removal_of(program_.sources, each->span));
    return splices;
}

std::optional<Diagnostic> ClassEdits::objection_to(const std::string& name) const {
    if (!is_identifier(name))
        return Diagnostic{in_quotes(name) + " is not a name. Use letters and digits, with no spaces."};
    if (record_.field_index(name) >= 0 || record_.method(name) != nullptr)
        return Diagnostic{fmt::format("{} already has {}.", record_.name, name)};
    return std::nullopt;
}

Result<Splices> ClassEdits::add_event(const std::string& name) const {
    if (const std::optional<Diagnostic> objection = objection_to(name)) return *objection;
    return Splices{new_member(fmt::format("UFUNCTION()\nvoid {}() {{\n}}", name))};
}

Splices ClassEdits::override_event(const Function& event) const {
    std::string arguments;
    for (const Variable& parameter : event.parameters) add_to_list(arguments, parameter.name);
    Splices splices{new_member(
        fmt::format("{} override {{\n    Super::{}({});\n}}", event.row->signature, event.name, arguments))};
    if (event.name == "Tick" && !record_.is_blueprint)
        splices.push_back(in_constructor("PrimaryActorTick.bCanEverTick = true;"));
    return splices;
}

// A variable whose OnRep it was goes on replicating without one.
Splices ClassEdits::remove_event(const Function& event) const {
    Splices splices;
    for (const Function* const function : {&event, event.implementation, event.validation}) {
        for (const FunctionSyntax* const each :
             syntax_of(function, function == &event ? nullptr : event.declaration))
            splices.push_back(removal_of(program_.sources, each->span));
    }
    for (const Variable& field : record_.fields) {
        if (field.on_rep == event.name && field.owner == &record_)
            std::ranges::move(set_replication(field, Replication::replicated), std::back_inserter(splices));
    }
    return splices;
}

// Variables

const Lifetime* ClassEdits::own_lifetime(const Variable& field) const {
    const auto found = record_.lifetimes.find(record_.field_index(field.name));
    return found != record_.lifetimes.end() && found->second.span.end > 0 ? &found->second : nullptr;
}

Splice ClassEdits::removal_of_statement(Span call) const {
    if (program_.sources.text_of({call.file, call.end, call.end + 1}) == ";") ++call.end;
    return removal_of(program_.sources, call);
}

Splices ClassEdits::set_replication(const Variable& field, Replication replication) const {
    constexpr auto words = std::to_array<std::string_view>({"Replicated", "ReplicatedUsing"});
    const std::string on_rep =
        field.on_rep.empty()
            ? "OnRep_" +
                  field.name.substr(
                      field.name.starts_with('b') && field.name.size() > 1 && field.name[1] < 'a' ? 1 : 0)
            : field.on_rep;
    const std::array<std::string, 3> added{"", "Replicated", "ReplicatedUsing = " + on_rep};
    Splices splices{annotated(field.syntax->annotation, field.syntax->span, "UPROPERTY", words,
                              added.at(static_cast<std::size_t>(replication)))};
    if (replication == Replication::rep_notify && record_.method(on_rep) == nullptr)
        splices.push_back(new_member(fmt::format("UFUNCTION()\nvoid {}() {{\n}}", on_rep)));
    const Lifetime* const lifetime = own_lifetime(field);
    if (replication == Replication::none && lifetime != nullptr)
        splices.push_back(removal_of_statement(lifetime->span));
    if (replication != Replication::none && lifetime == nullptr && !record_.is_blueprint)
        splices.push_back(registration(fmt::format("DOREPLIFETIME({}, {});", record_.name, field.name)));
    return splices;
}

Splices ClassEdits::set_condition(const Variable& field, const std::string& condition) const {
    const Lifetime* const lifetime = own_lifetime(field);
    std::string macro =
        fmt::format("DOREPLIFETIME_CONDITION({}, {}, {})", record_.name, field.name, condition);
    if (condition == "COND_None") macro = fmt::format("DOREPLIFETIME({}, {})", record_.name, field.name);
    if (lifetime == nullptr) return {registration(macro + ";")};
    if (lifetime->notifies_always)
        macro = fmt::format("DOREPLIFETIME_CONDITION_NOTIFY({}, {}, {}, REPNOTIFY_Always)", record_.name,
                            field.name, condition);
    if (lifetime->is_push_based)
        macro = fmt::format(
            "DOREPLIFETIME_WITH_PARAMS({}, {}, (FDoRepLifetimeParams{{{}, REPNOTIFY_{}, true}}))",
            record_.name, field.name, condition, lifetime->notifies_always ? "Always" : "OnChanged");
    return {{lifetime->span, macro}};
}

Result<Splices> ClassEdits::add_variable(const std::string& type, const std::string& name) const {
    if (const std::optional<Diagnostic> objection = objection_to(name)) return *objection;
    return Splices{new_member(fmt::format("UPROPERTY()\n{} {};", type, name))};
}

Splices ClassEdits::remove_variable(const Variable& field) const {
    Splices splices{removal_of(program_.sources, field.syntax->span)};
    if (const Lifetime* const lifetime = own_lifetime(field))
        splices.push_back(removal_of_statement(lifetime->span));
    return splices;
}

// The class

std::string ClassEdits::default_of(const ClassDefault& which) const {
    for (const Record* record = &record_; record != nullptr; record = record->base) {
        if (const Syntax* const value = default_in(*record, which))
            return std::string{program_.sources.text_of(value->span)};
    }
    return "";
}

Splices ClassEdits::set_default(const ClassDefault& which, const std::string& value) const {
    if (const Syntax* const own = default_in(record_, which)) return {{own->span, value}};
    const bool needs_setter =
        !which.setter.empty() && which.member != "bReplicates" && which.member != "NetDormancy";
    return {in_constructor(needs_setter ? fmt::format("{}({});", which.setter, value)
                                        : fmt::format("{} = {};", which.member, value))};
}

Splices ClassEdits::set_rules(bool is_blueprint) const {
    constexpr std::array<std::string_view, 1> word{"Blueprint"};
    return {annotated(record_.syntax->annotation, record_.syntax->span, "UCLASS", word,
                      is_blueprint ? "meta = (Blueprint)" : "")};
}

}  // namespace replab::code

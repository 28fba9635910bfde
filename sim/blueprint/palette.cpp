#include <fmt/format.h>

#include <set>

#include "sim/blueprint/graph_edits.h"

namespace replab::code {

namespace {

void add_fixed(std::vector<NodeTemplate>& nodes) {
    nodes.insert(
        nodes.end(),
        {{"Branch", "Goes one of two ways", "if (true) {$\n}", true},
         {"Switch Has Authority", "Tells the server from clients", "if (HasAuthority()) {$\n}", true},
         {"Is Valid", "Tests a pointer", "if (IsValid(nullptr)) {$\n}", true},
         {"Print String", "Prints on this machine", "PrintString(TEXT(\"Hello\"));", true},
         {"For Loop", "Repeats what follows", "for (int32 Index = 0; Index < 3; ++Index) {$\n}", true},
         {"Return Node", "Ends the event", "return;", true},
         {"NOT", "Boolean", "!$"},
         {"AND", "Boolean", "$ && true"},
         {"OR", "Boolean", "$ || false"},
         {"Self", "This actor", "this"},
         {"Make Vector", "X, Y and Z", "FVector(0, 0, 0)"}});
    constexpr auto operators =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"+", "Add"},
                                                                      {"-", "Subtract"},
                                                                      {"*", "Multiply"},
                                                                      {"/", "Divide"},
                                                                      {"==", "Equal"},
                                                                      {"!=", "Not Equal"},
                                                                      {"<", "Less"},
                                                                      {"<=", "Less Equal"},
                                                                      {">", "Greater"},
                                                                      {">=", "Greater Equal"}});
    for (const auto& [sign, word] : operators)
        nodes.push_back(
            {fmt::format("{} ({})", word, sign), "Arithmetic and comparison", fmt::format("$ {} 1", sign)});
}

// Empty where it takes something that a pin cannot hold.
std::string call_text(const std::string& callee, const Function& function) {
    std::string arguments;
    for (const Variable& parameter : function.parameters) {
        if (parameter.syntax->initial) break;
        if (parameter.type->is(Type::Kind::method) || (parameter.is_reference && !parameter.is_const))
            return "";
        add_to_list(arguments,
                    parameter.type->is(Type::Kind::unknown) ? "this" : default_text(parameter.type));
    }
    return callee + "(" + arguments + ")";
}

void add_function(std::vector<NodeTemplate>& nodes, const std::string& prefix, const Function& function,
                  const std::string& hint) {
    const std::string text = call_text(prefix + function.name, function);
    const bool gives_a_value = function.result->cells > 0;
    const bool is_pure = gives_a_value && (function.is_const || function.self == Function::Self::none) &&
                         function.name != "ensure";
    if (!text.empty() && !function.is_variadic)
        nodes.push_back({display_name(function.name), hint, is_pure ? text : text + ";", !is_pure});
}

// How a graph of that class reaches the function; empty if it cannot.
std::optional<std::string> prefix_for(const Record& record, const Function& function) {
    if (function.self == Function::Self::none)
        return function.row->owner.empty() ? "" : std::string{function.row->owner} + "::";
    if (function.owner == nullptr || function.virtual_slot >= 0) return std::nullopt;
    if (record.is_a(*function.owner)) return "";
    if (function.owner->name == "UWorld") return "GetWorld()->";
    if (function.owner->name == "AGameStateBase") return "GetWorld()->GetGameState()->";
    return function.owner->name == "AActor" && record.is_a("UActorComponent")
               ? std::optional<std::string>{"GetOwner()->"}
               : std::nullopt;
}

void add_variable(std::vector<NodeTemplate>& nodes, const std::string& name, const Type* type, bool can_set) {
    if (type->is(Type::Kind::unknown) || name.empty()) return;
    nodes.push_back({"Get " + display_name(name), type->name, name});
    if (can_set)
        nodes.push_back({"Set " + display_name(name), type->name,
                         fmt::format("{} = {};", name, default_text(type)), true});
    if (!type->is(Type::Kind::array) || !can_set) return;
    nodes.push_back({"Add to " + display_name(name), type->name,
                     fmt::format("{}.Add({});", name, default_text(type->element)), true});
    nodes.push_back({"Remove Index of " + display_name(name), type->name, name + ".RemoveAt(0);", true});
    nodes.push_back({"Length of " + display_name(name), "int32", name + ".Num()"});
}

}  // namespace

std::vector<NodeTemplate> palette_for(const Program& program, const Record& record, const Function* event) {
    std::vector<NodeTemplate> nodes;
    for (std::size_t at = 0; event != nullptr && at < event->parameters.size(); ++at)
        add_variable(nodes, event->definition->parameters[at].name, event->parameters[at].type, false);
    for (const Variable& field : record.fields) {
        if (!field.owner->is_engines) add_variable(nodes, field.name, field.type, !field.is_const);
    }
    for (const Record* owner = &record; owner != nullptr && !owner->is_engines; owner = owner->base) {
        for (const auto& [name, method] : owner->methods) {
            const bool overrides = owner->base != nullptr && owner->base->method(name) != nullptr;
            if (!method->is_constructor && !overrides && !name.ends_with("_Implementation") &&
                !name.ends_with("_Validate"))
                add_function(nodes, "", *method, "Call this class's event");
            if (method->parameters.empty() && !method->is_constructor && !overrides &&
                method->remote == Remote::no && !name.starts_with("OnRep") &&
                !name.ends_with("_Implementation"))
                nodes.push_back(
                    {"Set Timer by Event: " + name, "On this machine",
                     fmt::format("FTimerHandle {0}Timer;\nGetWorld()->GetTimerManager().SetTimer({0}Timer, "
                                 "this, &ThisClass::{0}, 1.f, false);",
                                 name),
                     true});
        }
    }
    add_fixed(nodes);
    for (const Record& other : program.records) {
        if (!other.is_engines && other.is_a("AActor"))
            nodes.push_back({"Spawn Actor " + other.name, "On this machine",
                             fmt::format("GetWorld()->SpawnActor<{}>(FVector(0, 0, 0));", other.name), true});
    }
    std::set<std::string> named{"PrintString", "IsValid"};
    for (const Function& function : program.functions) {
        if (function.row == nullptr || function.row->help.empty() || function.subject != nullptr ||
            function.is_constructor)
            continue;
        if (const std::optional<std::string> prefix = prefix_for(record, function);
            prefix && named.insert(function.name).second)
            add_function(nodes, *prefix, function, std::string{function.row->help});
    }
    for (const char* const name : {"Min", "Max"})
        nodes.push_back({name, "Of two numbers", fmt::format("FMath::{}($, 0)", name)});
    nodes.push_back({"Clamp", "Kept between two numbers", "FMath::Clamp($, 0, 100)"});
    return nodes;
}

}  // namespace replab::code

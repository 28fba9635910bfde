#include "sim/code/editing.h"

#include <algorithm>
#include <set>

#include "sim/base/ids.h"

namespace replab::code {

namespace {

constexpr std::size_t most_completions = 40;
constexpr auto general_words = std::to_array<std::string_view>({"UPROPERTY",
                                                                "UFUNCTION",
                                                                "Replicated",
                                                                "ReplicatedUsing",
                                                                "DOREPLIFETIME",
                                                                "DOREPLIFETIME_CONDITION",
                                                                "WithValidation",
                                                                "NetMulticast",
                                                                "Reliable",
                                                                "Unreliable",
                                                                "FMath",
                                                                "UE_LOG",
                                                                "LogTemp",
                                                                "Super",
                                                                "ThisClass",
                                                                "TArray",
                                                                "FString",
                                                                "nullptr",
                                                                "override",
                                                                "return",
                                                                "ROLE_Authority",
                                                                "ROLE_AutonomousProxy",
                                                                "ROLE_SimulatedProxy"});

// The class whose braces or whose function the end of these tokens is in.
const Record* class_round(const Program& program, std::span<const Token> tokens) {
    const Record* found = nullptr;
    int depth = 0;
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        depth += int{tokens[at].is("{")} - int{tokens[at].is("}")};
        const bool declares = at > 0 && (tokens[at - 1].is("class") || tokens[at - 1].is("struct") ||
                                         tokens[at - 1].text.ends_with("_API"));
        if (depth <= 0 && (declares || tokens[at + 1].is("::")) && program.record(tokens[at].text) != nullptr)
            found = program.record(tokens[at].text);
    }
    return found;
}

const Type* type_of_member(const Record* record, std::string_view name) {
    if (record == nullptr) return nullptr;
    if (const int index = record->field_index(name); index >= 0) return record->fields[index].type;
    const Function* const method = record->method(name);
    return method != nullptr ? method->result : nullptr;
}

// The class, or the scope of the engine's functions, whose member follows the last token.
std::string owner_before(const Program& program, std::span<const Token> tokens, int depth = 0) {
    std::size_t at = tokens.size() - 1;
    for (int open = 0; at > 0 && (tokens[--at].is(")") || open > 0);)
        open += int{tokens[at].is(")")} - int{tokens[at].is("(")};
    const Record* const own = class_round(program, tokens);
    const std::string_view name = tokens[at].text;
    if (own != nullptr && (name == "this" || name == "ThisClass" || name == "Super"))
        return name == "Super" && own->base != nullptr ? own->base->name : own->name;
    if (tokens.back().is("::")) return std::string{name};
    const bool is_a_member = at > 1 && depth < 8 && (tokens[at - 1].is("->") || tokens[at - 1].is("."));
    for (std::size_t each = at; !is_a_member && each > 1; --each) {
        const Token& before = tokens[each - (tokens[each - 1].is("*") || tokens[each - 1].is("&") ? 2 : 1)];
        if (tokens[each].is(name) && program.record(before.text) != nullptr) return std::string{before.text};
    }
    const Type* const type = type_of_member(
        is_a_member ? program.record(owner_before(program, tokens.first(at), depth + 1)) : own, name);
    if (type == nullptr) return "";
    if (type->record >= 0) return program.records[type->record].name;
    return type->is(Type::Kind::array) ? "TArray" : (type->is(Type::Kind::text) ? "FString" : "FDelegate");
}

bool is_access(const Token& token) {
    return token.is(".") || token.is("->") || token.is("::");
}

}  // namespace

std::vector<Completion> completions_at(const Program& program, const Library& library, std::string_view text,
                                       int position) {
    Tokens tokens = tokens_of(text.substr(0, position), 0);
    if (tokens.empty() || tokens.back().span.end != position ||
        (!tokens.back().is_word() && !is_access(tokens.back())))
        return {};
    const std::string typed = tokens.back().is_word() ? lowercase(tokens.back().text) : "";
    const std::string_view whole = tokens.back().text;
    if (!typed.empty()) tokens.pop_back();
    const bool is_a_member = tokens.size() > 1 && is_access(tokens.back());
    if (!is_a_member && typed.size() < 2) return {};
    std::vector<Completion> found;
    std::set<std::string, std::less<>> seen;
    const auto offer = [&](std::string_view word, std::string_view detail) {
        if (found.size() < most_completions && lowercase(word).starts_with(typed) &&
            !word.starts_with("operator") && seen.emplace(word).second)
            found.push_back({std::string{word}, std::string{detail}});
    };
    const std::string owner = is_a_member ? owner_before(program, tokens) : "";
    const Record* const record = is_a_member ? program.record(owner) : class_round(program, tokens);
    for (const Record* each = record; each != nullptr; each = each->base) {
        for (const Variable& field : each->fields) {
            if (field.owner == each && !field.name.starts_with("Root")) offer(field.name, field.type->name);
        }
        for (const auto& [name, method] : each->methods) {
            if (method->row == nullptr && !method->is_constructor) offer(name, method->result->name + " ()");
        }
    }
    for (int row = 0; row < size_of(library.rows) && (!is_a_member || !owner.empty()); ++row) {
        const EngineFunction& function = library.rows[row];
        if (!function.mark.empty() &&
            (function.owner == owner || (record != nullptr && record->is_a(function.owner))))
            offer(library.declarations.functions[row].name,
                  function.help.empty() ? function.signature : function.help);
    }
    for (const Type& type : program.types) {
        for (const Enumerator& each : type.name == owner ? type.enumerators : std::vector<Enumerator>{})
            offer(each.name, type.name);
        if (!is_a_member && (type.is_enum || (type.record >= 0 && type.is(Type::Kind::structure))))
            offer(type.name, "type");
    }
    for (auto token = tokens.rbegin(); !is_a_member && token != tokens.rend(); ++token) {
        if (token->is_word()) offer(token->text, "");
    }
    for (const std::string_view word : is_a_member ? std::span<const std::string_view>{} : general_words)
        offer(word, "");
    return seen.contains(whole) ? std::vector<Completion>{} : found;
}

FieldPlace field_at(const Program& program, std::string_view text, int position) {
    const Tokens tokens = tokens_of(text, 0);
    const auto token = std::ranges::find_if(tokens, [&](const Token& each) {
        return each.is_word() && each.span.begin <= position && position <= each.span.end;
    });
    if (token == tokens.end()) return {};
    const std::span<const Token> before{tokens.begin(), token};
    const Record* const record = before.size() > 1 && is_access(before.back())
                                     ? program.record(owner_before(program, before))
                                     : class_round(program, before);
    const int index = record != nullptr && record->is_object ? record->field_index(token->text) : -1;
    return index < 0 ? FieldPlace{} : FieldPlace{record, index};
}

std::span<const std::string_view> alternatives_to(std::string_view word) {
    static const std::vector<std::vector<std::string_view>> families{
        {"Server", "Client", "NetMulticast"},
        {"Reliable", "Unreliable"},
        {"Replicated", "ReplicatedUsing"},
        {"COND_None", "COND_InitialOnly", "COND_OwnerOnly", "COND_SkipOwner", "COND_SimulatedOnly",
         "COND_AutonomousOnly", "COND_InitialOrOwner", "COND_Never"},
        {"REPNOTIFY_OnChanged", "REPNOTIFY_Always"},
        {"DORM_Awake", "DORM_DormantAll", "DORM_Initial"},
        {"FVector_NetQuantize", "FVector_NetQuantize10", "FVector_NetQuantize100",
         "FVector_NetQuantizeNormal"}};
    for (const std::vector<std::string_view>& family : families) {
        if (std::ranges::count(family, word) > 0) return family;
    }
    return {};
}

}  // namespace replab::code

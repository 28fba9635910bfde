#include <fmt/format.h>

#include <algorithm>

#include "sim/base/ids.h"
#include "sim/code/compiler.h"

namespace replab::code {

namespace {

bool mentions_t(const TypeName& type) {
    return type.name == "T" || std::ranges::any_of(type.arguments, mentions_t);
}

// These have no class to be the members of.
bool is_built_in_owner(std::string_view owner) {
    return owner == "TArray" || owner == "FString" || owner == "FDelegate";
}

}  // namespace

// Unknown types may be spelled in several ways, so any two of them match.
bool have_same_parameters(const Function& first, const Function& second) {
    return std::ranges::equal(first.parameters, second.parameters, [](const Variable& a, const Variable& b) {
        const bool are_unknown = a.type->is(Type::Kind::unknown) && b.type->is(Type::Kind::unknown);
        return a.is_reference == b.is_reference && (a.type == b.type || are_unknown);
    });
}

Function& Compiler::add_function(const FunctionSyntax& syntax, const Record* owner, const Type* subject) {
    Function& function = program.functions.emplace_back(Function{.name = syntax.name,
                                                                 .index = size_of(program.functions),
                                                                 .owner = owner,
                                                                 .result = resolve(syntax.result, subject),
                                                                 .subject = subject});
    if (owner != nullptr && !syntax.is_static)
        function.self = owner->is_object ? Function::Self::object : Function::Self::place;
    // A copy does as well as a const reference, and can never dangle.
    function.returns_reference =
        syntax.result.is_reference && !syntax.result.is_const && !function.result->is(Type::Kind::unknown);
    function.is_const = syntax.is_const;
    function.is_constructor = syntax.is_constructor;
    function.is_variadic = syntax.is_variadic;
    function.declaration = &syntax;
    function.has_body = bool{syntax.body} || syntax.is_defaulted;
    function.definition = function.has_body ? &syntax : nullptr;
    function.cells = function.result->cells;
    for (const VariableSyntax& each : syntax.parameters) {
        const Type* type = resolve(each.type, subject);
        if (each.is_c_array || type->cells == 0) type = unknown(type->name + "[]");
        const bool is_reference = each.type.is_reference && !type->is(Type::Kind::unknown);
        function.parameters.push_back({.name = each.name,
                                       .type = type,
                                       .slot = is_reference ? function.references++ : function.cells,
                                       .is_reference = is_reference,
                                       .is_const = each.type.is_const,
                                       .syntax = &each});
        if (!is_reference) function.cells += type->cells;
    }
    return function;
}

void Compiler::declare_engine_functions() {
    for (int row = 0; row < size_of(library.rows); ++row) {
        const FunctionSyntax& syntax = library.declarations.functions[row];
        const bool is_template = mentions_t(syntax.result) ||
                                 std::ranges::any_of(syntax.parameters, mentions_t, &VariableSyntax::type);
        if (is_template || is_built_in_owner(syntax.scope)) {
            templates_.emplace(syntax.scope + "::" + syntax.name, row);
        } else if (program.record(syntax.scope) == nullptr) {
            free_functions_.emplace(syntax.name, &program.functions[instance_of(row, nullptr)->index]);
        } else {
            templates_.emplace(syntax.scope, row);  // until its class's methods are declared
        }
    }
}

const Function* Compiler::instance_of(int row, const Type* subject) {
    const Function*& known = instances_[{row, subject}];
    if (known != nullptr) return known;
    const FunctionSyntax& syntax = library.declarations.functions[row];
    Function& function = add_function(syntax, program.record(syntax.scope), subject);
    function.row = &library.rows[row];
    function.native = function.row->native;
    if (is_built_in_owner(syntax.scope) && !syntax.is_static) function.self = Function::Self::place;
    return known = &function;
}

std::vector<int> Compiler::templates_named(std::string_view owner, std::string_view name) const {
    std::vector<int> rows;
    for (auto [at, end] = templates_.equal_range(fmt::format("{}::{}", owner, name)); at != end; ++at)
        rows.push_back(at->second);
    return rows;
}

std::vector<const Function*> Compiler::functions_named(std::string_view name) const {
    std::vector<const Function*> found;
    const std::string_view scope = scope_part(name);
    for (auto [at, end] = free_functions_.equal_range(last_part(name)); at != end; ++at) {
        const Function& each = *at->second;
        if (each.declaration->scope == scope || (scope.empty() && each.row == nullptr))
            found.push_back(&each);
    }
    return found;
}

// Methods

void Compiler::declare_methods(Record& record) {
    if (record.base != nullptr) record.virtuals = record.base->virtuals;
    for (auto [at, end] = templates_.equal_range(record.name); at != end; ++at) {
        const FunctionSyntax& syntax = library.declarations.functions[at->second];
        Function& function = add_method(record, syntax, syntax.name);
        function.row = &library.rows[at->second];
        function.native = function.row->native;
    }
    std::vector<Function*> declared;
    declared.reserve(record.syntax->functions.size());
    for (const FunctionSyntax& each : record.syntax->functions)
        declared.push_back(&add_method(record, each, each.name));
    for (Function* const function : declared) {
        read_specifiers(*function);
        add_companions(record, *function);
    }
}

Function& Compiler::add_method(Record& record, const FunctionSyntax& syntax, const std::string& name) {
    Function& function = add_function(syntax, &record);
    const bool is_companion = name != syntax.name;
    function.name = name;
    if (name.ends_with("_Validate") && is_companion) {
        function.result = builtin("bool");
        for (Variable& parameter : function.parameters) parameter.slot += parameter.is_reference ? 0 : 1;
        ++function.cells;
    }
    if (is_companion) function.definition = nullptr;
    if (is_companion) function.has_body = false;
    for (auto [at, end] = record.methods.equal_range(name); at != end; ++at) {
        const bool has_unknown = std::ranges::any_of(
            function.parameters, [](const Variable& each) { return each.type->is(Type::Kind::unknown); });
        if (have_same_parameters(*at->second, function) && at->second->is_const == function.is_const &&
            !has_unknown)
            error(syntax.name_span, fmt::format("{} is declared twice", function.full_name()));
    }
    record.methods.emplace(name, &function);
    if (function.self != Function::Self::object || function.is_constructor) return function;

    const auto overridden = std::ranges::find_if(record.virtuals, [&](const Function* each) {
        const bool returns_alike =
            each->result == function.result ||
            (each->result->is(Type::Kind::pointer) && function.result->is(Type::Kind::pointer));
        return each->name == name && each->owner != &record && returns_alike &&
               each->returns_reference == function.returns_reference && have_same_parameters(*each, function);
    });
    if (overridden == record.virtuals.end() && !syntax.is_virtual && !is_companion) return function;
    function.virtual_slot = static_cast<int>(overridden - record.virtuals.begin());
    (overridden == record.virtuals.end() ? record.virtuals.emplace_back() : *overridden) = &function;
    return function;
}

// The header tool declares _Implementation and _Validate, unless the class has.
void Compiler::add_companions(Record& record, Function& function) {
    const FunctionSyntax& syntax = *function.declaration;
    if (function.remote == Remote::no && syntax.annotation.find("BlueprintNativeEvent") == nullptr) return;
    const auto companion = [&](const std::string& name) -> const Function* {
        const auto own = record.methods.find(name);
        Function& found = own != record.methods.end() ? *own->second : add_method(record, syntax, name);
        if (!have_same_parameters(found, function) || found.self != function.self) {
            error(found.declaration->name_span,
                  fmt::format("{} must take the same parameters as {}", name, function.name));
            return nullptr;
        }
        if (found.virtual_slot < 0 && record.is_object) {
            found.virtual_slot = size_of(record.virtuals);
            record.virtuals.push_back(&found);
        }
        return &found;
    };
    function.implementation = companion(function.name + "_Implementation");
    if (function.validates) function.validation = companion(function.name + "_Validate");
    function.arguments = struct_of(function.parameters);
}

void Compiler::define(const FunctionSyntax& syntax) {
    if (const auto owner = program.records_by_name.find(syntax.scope); owner != program.records_by_name.end())
        return define_method(*owner->second, syntax);
    Function& function = add_function(syntax, nullptr);
    for (auto [at, end] = free_functions_.equal_range(syntax.name); at != end; ++at) {
        Function& earlier = *at->second;
        if (earlier.can_run() || earlier.declaration->scope != syntax.scope ||
            !have_same_parameters(earlier, function))
            continue;
        earlier.has_body = std::exchange(function.has_body, false);
        earlier.definition = function.definition;
        return;
    }
    const bool is_a_class = syntax.scope.size() > 1 &&
                            std::string_view{"AU"}.find(syntax.scope[0]) != std::string_view::npos &&
                            syntax.scope[1] < 'a';
    if (is_a_class && function.has_body) {
        function.has_body = false;
        return note(Note::Kind::not_run, syntax.span,
                    fmt::format("the class {} is not declared in these files", syntax.scope));
    }
    free_functions_.emplace(syntax.name, &function);
}

void Compiler::define_method(Record& record, const FunctionSyntax& syntax) {
    if (record.is_engines)
        return note(Note::Kind::not_run, syntax.span, fmt::format("{} is the engine's", record.name));
    Function& defined = add_function(syntax, &record);
    if (!std::exchange(defined.has_body, false)) return;
    bool is_declared = false;
    for (auto [at, end] = record.methods.equal_range(syntax.name); at != end; ++at) {
        Function& declared = *at->second;
        is_declared = true;
        if (!have_same_parameters(declared, defined) || declared.has_body) continue;
        declared.has_body = true;
        declared.definition = &syntax;
        return;
    }
    // The header tool declares these two as well.
    if (!is_declared && (syntax.name == "GetLifetimeReplicatedProps" || syntax.is_constructor))
        return void(add_method(record, syntax, syntax.name));
    if (is_declared)
        return error(syntax.name_span,
                     fmt::format("{} is defined twice, or with other parameters than it was declared with",
                                 defined.full_name()));
    std::vector<std::string> names;
    for (const auto& [name, method] : record.methods) names.push_back(name);
    const bool lacks_specifier =
        syntax.name.ends_with("_Validate") || syntax.name.ends_with("_Implementation");
    error(syntax.name_span,
          fmt::format("{} does not declare {}{}", record.name, syntax.name,
                      lacks_specifier ? "; check its UFUNCTION's specifiers"
                                      : suggestion(syntax.name, names, "declare it in the class")));
}

// A class's constructor may take the object initialiser, which is inert.
void Compiler::settle_constructor(Record& record) {
    for (auto [at, end] = record.methods.equal_range(record.name); at != end; ++at) {
        Function& each = *at->second;
        const bool needs_nothing = std::ranges::all_of(each.parameters, [&](const Variable& parameter) {
            return record.is_object && parameter.type->is(Type::Kind::unknown);
        });
        if (each.native == nullptr) each.has_body = true;  // its members' initialisers run even with no body
        if (needs_nothing && record.constructor == nullptr) record.constructor = &each;
    }
    const bool has_work =
        (record.base != nullptr && record.base->constructor != nullptr) ||
        std::ranges::any_of(record.fields, [&](const Variable& field) {
            const bool is_struct = field.type->is(Type::Kind::structure) && field.type->record >= 0;
            return field.syntax->initial || (is_struct && record_of(field.type).constructor != nullptr);
        });
    if (record.constructor != nullptr || !has_work) return;
    record.constructor = &program.functions.emplace_back(
        Function{.name = record.name,
                 .index = size_of(program.functions),
                 .owner = &record,
                 .result = builtin("void"),
                 .self = record.is_object ? Function::Self::object : Function::Self::place,
                 .is_constructor = true,
                 .has_body = true});
}

}  // namespace replab::code

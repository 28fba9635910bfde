#include <fmt/format.h>

#include <algorithm>

#include "sim/base/ids.h"
#include "sim/code/compiler.h"
#include "sim/code/constant.h"

namespace replab::code {

namespace {

// Each is copied whole as it is passed, and lies on a stack of fixed size.
constexpr int max_record_cells = 4096;
constexpr int max_type_depth = 32;  // of bases, and of structs and arrays inside each other

constexpr auto type_aliases =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"int", "int32"},
                                                                  {"signed", "int32"},
                                                                  {"signed int", "int32"},
                                                                  {"unsigned", "uint32"},
                                                                  {"unsigned int", "uint32"},
                                                                  {"short", "int16"},
                                                                  {"unsigned short", "uint16"},
                                                                  {"char", "int8"},
                                                                  {"signed char", "int8"},
                                                                  {"unsigned char", "uint8"},
                                                                  {"long long", "int64"},
                                                                  {"unsigned long long", "uint64"},
                                                                  {"size_t", "uint64"},
                                                                  {"SIZE_T", "uint64"},
                                                                  {"TCHAR", "uint16"}});

// A base that is not among the files is taken for the engine class that its name suggests.
std::string_view stand_in_for(std::string_view base) {
    constexpr auto endings = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"Character", "ACharacter"},
         {"PlayerController", "APlayerController"},
         {"Controller", "AController"},
         {"PlayerState", "APlayerState"},
         {"GameState", "AGameStateBase"},
         {"GameStateBase", "AGameStateBase"},
         {"GameMode", "AGameModeBase"},
         {"GameModeBase", "AGameModeBase"},
         {"Pawn", "APawn"}});
    if (base.starts_with('U')) return base.ends_with("Component") ? "UActorComponent" : "UObject";
    for (const auto& [ending, engine_class] : endings) {
        if (base.ends_with(ending)) return engine_class;
    }
    return "AActor";
}

int depth_of(const Type& type, std::map<const Type*, int>& known) {
    if (const auto found = known.find(&type); found != known.end()) return found->second;
    int deepest = type.is(Type::Kind::array) ? depth_of(*type.element, known) : 0;
    for (const Member& member : type.members) deepest = std::max(deepest, depth_of(*member.type, known));
    return known[&type] = deepest + 1;
}

void add_member(Type& type, Member member) {
    member.offset = std::exchange(type.cells, type.cells + member.type->cells);
    type.holds_arrays = type.holds_arrays || member.type->holds_arrays;
    type.holds_pointers = type.holds_pointers || member.type->holds_pointers;
    type.members.push_back(std::move(member));
}

}  // namespace

Type* Compiler::add_type(Type type) {
    Type* const added = &program.types.emplace_back(std::move(type));
    types_.emplace(added->name, added);
    return added;
}

void Compiler::declare_fundamentals() {
    using enum Type::Kind;
    add_type({.kind = nothing, .name = "void", .cells = 0});
    add_type({.kind = boolean, .name = "bool", .bits = 1, .is_signed = false});
    for (const int bits : {8, 16, 32, 64}) {
        add_type({integer, fmt::format("int{}", bits), bits});
        add_type({integer, fmt::format("uint{}", bits), bits, false});
    }
    add_type({real, "float", 32});
    add_type({real, "double", 64});
    for (const char* const name : {"FString", "FName", "FText", "FGameplayTag", "const TCHAR*"})
        add_type({text, name});
    add_type({null, "nullptr"});
    add_type({method, "FMethod"});
    for (const auto& [alias, name] : type_aliases) types_.emplace(alias, builtin(name));
}

const Type* Compiler::unknown(const std::string& name) {
    const Type*& known = types_["?" + name];
    if (known == nullptr) known = &program.types.emplace_back(Type{Type::Kind::unknown, name});
    return known;
}

const Type* Compiler::array_of(const Type* element) {
    const std::string name = "TArray<" + element->name + ">";
    if (element->is(Type::Kind::unknown) || element->kind > Type::Kind::array || element->cells == 0)
        return unknown(name);
    if (const auto known = types_.find(name); known != types_.end()) return known->second;
    return add_type({.kind = Type::Kind::array,
                     .name = name,
                     .element = element,
                     .holds_arrays = true,
                     .holds_pointers = element->holds_pointers});
}

const Type* Compiler::address_of(const Type* element) {
    const std::string name = element->name + "*";
    if (element->is(Type::Kind::unknown) || element->kind > Type::Kind::array || element->cells == 0)
        return unknown(name);
    const auto known = types_.find(name);
    return known != types_.end() ? known->second
                                 : add_type({.kind = Type::Kind::address, .name = name, .element = element});
}

const Type* Compiler::struct_of(const std::vector<Variable>& members) {
    Type type{.kind = Type::Kind::structure, .name = "arguments", .cells = 0};
    for (const Variable& each : members)
        add_member(type, {each.name, each.type, 0, each.type->kind <= Type::Kind::array});
    return &program.types.emplace_back(std::move(type));
}

const Type* Compiler::type_named(std::string_view name, const Type* subject) {
    if (name == "T" && subject != nullptr) return subject;
    for (const std::string_view form :
         {name, name.ends_with("::Type") ? scope_part(name) : last_part(name)}) {
        if (const auto known = types_.find(form); known != types_.end()) return known->second;
    }
    const auto alias = program.syntax.aliases.find(std::string{last_part(name)});
    if (alias == program.syntax.aliases.end() || aliases_followed_ > max_type_depth) return nullptr;
    ++aliases_followed_;
    const Type* const aliased =
        alias->second.pointers > 0 ? resolve(alias->second) : resolve_core(alias->second, nullptr);
    --aliases_followed_;
    return aliased;
}

const Type* Compiler::resolve_core(const TypeName& name, const Type* subject) {
    if (name.arguments.empty()) {
        const Type* const named = type_named(name.name, subject);
        return named != nullptr ? named : unknown(name.name);
    }
    const TypeName& argument = name.arguments.front();
    if (name.name == "TArray" || name.name == "TArrayView") return array_of(resolve(argument, subject));
    if (name.name == "TEnumAsByte") return resolve(argument, subject);
    const Type* const inner = resolve_core(argument, subject);
    if (inner->is(Type::Kind::structure) && inner->record >= 0 && record_of(inner).is_object) {
        if (name.name == "TObjectPtr" || name.name == "TWeakObjectPtr") return record_of(inner).pointer;
        if (name.name == "TSubclassOf") return record_of(inner).class_reference;
    }
    return unknown(fmt::format("{}<{:.60}>", name.name, inner->name));
}

const Type* Compiler::resolve(const TypeName& name, const Type* subject) {
    if (name.pointers == 1 && (name.name == "TCHAR" || name.name == "char")) return builtin("const TCHAR*");
    if (name.pointers == 1 && name.name == "UClass") return program.record("UObject")->class_reference;
    const Type* type = resolve_core(name, subject);
    int pointers = name.pointers;
    if (type->is(Type::Kind::structure) && type->record >= 0) {
        Record& record = record_of(type);
        if (record.is_object && pointers-- == 0) return unknown(type->name);
        if (record.is_object) type = record.pointer;
        if (!record.is_object) lay_out(record);
        if (!record.is_object && being_laid_out_.contains(&record))
            return unknown(type->name + " inside itself");
    }
    for (; pointers > 0; --pointers) type = address_of(type);
    return type;
}

// Constants

std::optional<Compiler::Constant> Compiler::constant_named(std::string_view name) const {
    const std::string_view scope = scope_part(name);
    const auto found =
        constants_.find(scope.empty() ? std::string{name} : fmt::format("{}::{}", scope, last_part(name)));
    return found == constants_.end() ? std::nullopt : std::optional{found->second};
}

std::optional<std::int64_t> Compiler::constant_of(const Syntax& expression) const {
    return code::constant_of(expression, [&](const std::string& name) -> std::optional<std::int64_t> {
        const std::optional<Constant> constant = constant_named(name);
        return constant ? std::optional{constant->value} : std::nullopt;
    });
}

// For enumerators and case labels. Elsewhere it is an ordinary global.
void Compiler::declare_constant(const VariableSyntax& syntax) {
    const std::optional<std::int64_t> value =
        syntax.type.is_const ? constant_of(syntax.initial) : std::nullopt;
    const Type* const type = type_named(syntax.type.name);
    if (!value || type == nullptr || !type->is(Type::Kind::integer)) return;
    constants_.emplace(syntax.name, Constant{type, *value});
    constants_.emplace(syntax.scope + "::" + syntax.name, Constant{type, *value});
}

void Compiler::declare_enum(const EnumSyntax& syntax) {
    const Type* const underlying = type_named(syntax.underlying.name);
    Type type =
        underlying != nullptr && underlying->is(Type::Kind::integer) ? *underlying : *builtin("int32");
    type.name = syntax.name;
    type.is_enum = true;
    Type* const added = add_type(std::move(type));
    std::int64_t next = 0;
    for (const Syntax& each : syntax.enumerators) {
        const std::optional<std::int64_t> value =
            code::constant_of(each.parts[0], [&](const std::string& name) {
                const std::optional<Constant> own = constant_named(syntax.name + "::" + name);
                return own ? own->value : constant_of({.kind = Syntax::Kind::name, .text = name});
            });
        if (each.parts[0] && !value)
            note(Note::Kind::not_run, each.span, "its value is not a constant that RepLab knows");
        const Constant constant{added, value.value_or(next)};
        next = static_cast<std::int64_t>(static_cast<std::uint64_t>(constant.value) + 1);
        added->enumerators.push_back({each.text, constant.value});
        constants_.emplace(syntax.name + "::" + each.text, constant);
        if (!syntax.is_scoped) constants_.emplace(each.text, constant);
    }
}

// Classes and structs

void Compiler::declare_record(const ClassSyntax& syntax, bool is_engines) {
    if (types_.contains(syntax.name)) {
        const Record* const earlier = program.record(syntax.name);
        const bool is_repeat = earlier != nullptr && !earlier->is_engines && syntax.annotation.is_present;
        return note(is_repeat ? Note::Kind::error : Note::Kind::not_run, syntax.name_span,
                    fmt::format("there is already a type named {}", syntax.name));
    }
    Record& record = program.records.emplace_back(
        Record{.name = syntax.name, .index = size_of(program.records), .syntax = &syntax});
    record.is_engines = is_engines;
    record.is_blueprint = syntax.annotation.find("Blueprint") != nullptr;
    record.type =
        add_type({.kind = Type::Kind::structure, .name = syntax.name, .record = record.index, .cells = 0});
    program.records_by_name[syntax.name] = &record;
}

void Compiler::link_base(Record& record, int chain) {
    if (!record.lineage.empty()) return;
    record.lineage = {&record};
    const std::string& base_name = record.syntax->base;
    const bool names_an_object =
        base_name.size() > 1 && (base_name[0] == 'A' || base_name[0] == 'U') && !record.syntax->is_struct;
    auto base = program.records_by_name.find(base_name);
    record.has_unknown_base = !base_name.empty() && base == program.records_by_name.end();
    if (record.has_unknown_base && names_an_object)
        base = program.records_by_name.find(stand_in_for(base_name));
    if (base != program.records_by_name.end() && chain < max_type_depth) link_base(*base->second, chain + 1);
    if (base != program.records_by_name.end()) {
        if (base->second->pointer == nullptr || size_of(base->second->lineage) >= max_type_depth) {
            error(record.syntax->name_span, fmt::format("{} derives from itself, or from over {} classes",
                                                        record.name, max_type_depth));
        } else {
            record.base = base->second;
            record.lineage.insert(record.lineage.begin(), record.base->lineage.begin(),
                                  record.base->lineage.end());
        }
    }
    if (record.has_unknown_base && record.base != nullptr && record.base->name != "UObject")
        note(Note::Kind::not_run, record.syntax->name_span,
             fmt::format("RepLab does not have {}, so {} derives from {} here", base_name, record.name,
                         record.base->name));
    record.has_unknown_base =
        record.has_unknown_base || (record.base != nullptr && record.base->has_unknown_base);
    record.is_object = record.is_a("UObject");
    record.pointer = &program.types.emplace_back(Type{.kind = Type::Kind::pointer,
                                                      .name = record.name + "*",
                                                      .record = record.index,
                                                      .holds_pointers = true});
    record.class_reference = &program.types.emplace_back(Type{.kind = Type::Kind::class_reference,
                                                              .name = "TSubclassOf<" + record.name + ">",
                                                              .record = record.index});
}

void Compiler::lay_out(Record& record) {
    if (record.pointer == nullptr || laid_out_.contains(&record)) return;
    if (size_of(being_laid_out_) > max_nesting) return void(being_laid_out_.insert(&record));
    laid_out_.insert(&record);
    being_laid_out_.insert(&record);
    Type& type = *record.type;
    if (record.base != nullptr) lay_out(program.records[record.base->index]);
    if (record.base != nullptr && being_laid_out_.contains(record.base)) {
        error(record.syntax->name_span, record.name + " is a member of its own base");
        record.base = nullptr;
        record.lineage = {&record};
    }
    if (record.base != nullptr) {
        record.fields = record.base->fields;
        for (const Member& member : record.base->type->members) add_member(type, member);
    }
    for (const VariableSyntax& each : record.syntax->variables) add_field(record, each);
    type.cells = std::max(type.cells, 1);
    const auto codec = std::ranges::find(value_type_names, record.name) - value_type_names.begin();
    if (record.is_engines && codec <= static_cast<int>(ValueType::rotator))
        type.vector = static_cast<ValueType>(codec);
    type.is_sent_whole = program.syntax.sent_whole.contains(record.name) || record.name == "FHitResult";
    for (int at = 0; at < size_of(type.members) && record.is_a("FFastArraySerializer"); ++at) {
        const Type& member = *type.members[at].type;
        const bool holds_items = member.is(Type::Kind::array) && member.element->is(Type::Kind::structure) &&
                                 member.element->record >= 0 &&
                                 record_of(member.element).is_a("FFastArraySerializerItem");
        if (holds_items && type.fast_items < 0 && type.members[at].is_sent) type.fast_items = at;
    }
    for (int at = 0; at < size_of(type.members) && type.fast_items >= 0; ++at)
        type.members[at].is_sent = at == type.fast_items;
    being_laid_out_.erase(&record);
    in_order_.push_back(&record);
}

void Compiler::add_field(Record& record, const VariableSyntax& syntax) {
    const Type* type = syntax.is_one_bit ? builtin("bool") : resolve(syntax.type);
    if (syntax.is_c_array || syntax.type.is_reference || type->kind > Type::Kind::array || type->cells == 0)
        type = unknown(type->name + (syntax.is_c_array ? "[]" : ""));
    std::map<const Type*, int> depths;
    if (record.type->cells + type->cells > max_record_cells || depth_of(*type, depths) > max_type_depth) {
        error(syntax.name_span,
              fmt::format("with {}, {} holds over {} values or nests over {} deep", syntax.name, record.name,
                          count_text(max_record_cells), max_type_depth));
        return;
    }
    if (const int earlier = record.field_index(syntax.name);
        earlier >= 0 && record.fields[earlier].owner == &record)
        return error(syntax.name_span,
                     fmt::format("{} already has a member named {}", record.name, syntax.name));
    const Annotation& annotation = syntax.annotation;
    const Specifier* const on_rep = annotation.find("ReplicatedUsing");
    record.fields.push_back({.name = syntax.name,
                             .type = type,
                             .slot = record.type->cells,
                             .is_const = syntax.type.is_const,
                             .syntax = &syntax,
                             .owner = &record,
                             .is_replicated = on_rep != nullptr || annotation.find("Replicated") != nullptr,
                             .on_rep = on_rep != nullptr ? on_rep->value : ""});
    const bool is_sent = annotation.is_present && annotation.find("NotReplicated") == nullptr &&
                         !type->is(Type::Kind::unknown);
    add_member(*record.type, {syntax.name, type, 0, is_sent});
}

// A delegate is a struct that holds its bindings.
void Compiler::declare_delegate(const DelegateSyntax& syntax) {
    std::vector<Variable> parameters;
    parameters.reserve(syntax.parameters.size());
    for (const TypeName& each : syntax.parameters)
        parameters.push_back({fmt::format("Arg{}", parameters.size() + 1), resolve(each)});
    Type type{
        .kind = Type::Kind::structure, .name = syntax.name, .element = struct_of(parameters), .cells = 0};
    add_member(type, {"Bindings", array_of(resolve({"FDelegateBinding"})), 0, false});
    add_type(std::move(type));
}

// Globals

void Compiler::declare_global(const VariableSyntax& syntax) {
    for (auto [at, end] = globals_.equal_range(syntax.name); at != end; ++at) {
        const VariableSyntax& earlier = *at->second.variable->syntax;
        if (at->second.scope != syntax.scope || (earlier.initial && earlier.span.file != syntax.span.file))
            continue;
        if (syntax.initial) at->second.variable->syntax = &syntax;  // the definition of what was declared
        return;
    }
    const Type* type = resolve(syntax.type);
    if (syntax.is_c_array || type->kind > Type::Kind::array || type->cells == 0)
        type = unknown(type->name + "[]");
    if (program.global_cells > max_record_cells * 16)
        return error(syntax.name_span, "there are too many globals");
    Variable& variable = program.globals.emplace_back(Variable{.name = syntax.name,
                                                               .type = type,
                                                               .slot = program.global_cells,
                                                               .is_const = syntax.type.is_const,
                                                               .syntax = &syntax});
    program.global_cells += type->cells;
    globals_.emplace(syntax.name, Global{syntax.scope, &variable});
}

// Of several, the one of the class or the file that asks.
const Variable* Compiler::global_named(std::string_view name, const Record* within, int file) const {
    const std::string_view scope = scope_part(name);
    const Record* const named = scope.empty() || scope == "ThisClass" ? within : program.record(scope);
    const Variable* found = nullptr;
    for (auto [at, end] = globals_.equal_range(last_part(name)); at != end; ++at) {
        const Global& global = at->second;
        if (named != nullptr && named->is_a(global.scope)) return global.variable;
        const bool is_visible =
            scope.empty() ? program.record(global.scope) == nullptr : scope == global.scope;
        if (is_visible && (found == nullptr || global.variable->syntax->span.file == file))
            found = global.variable;
    }
    return found;
}

std::vector<std::string> Compiler::global_names() const {
    std::vector<std::string> names;
    for (const auto& [name, function] : free_functions_) {
        if (function->declaration->scope.empty()) names.push_back(name);
    }
    return names;
}

}  // namespace replab::code

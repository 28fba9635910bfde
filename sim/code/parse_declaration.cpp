#include <algorithm>

#include "sim/code/parser.h"

namespace replab::code {

namespace {

bool is_annotation(std::string_view word) {
    return word == "UCLASS" || word == "USTRUCT" || word == "UENUM" || word == "UINTERFACE" ||
           word == "UPROPERTY" || word == "UFUNCTION" || word == "UDELEGATE";
}

}  // namespace

void Parser::file(Declarations& into) {
    unit_ = &into;
    declarations_until("", "", nullptr);
}

void Parser::declarations_until(std::string_view end, const std::string& scope, ClassSyntax* owner) {
    const Deeper deeper{*this};
    const int depth = depth_;
    while (!at(end) && !at_end()) {
        const int first = at_;
        try {
            declaration(scope, owner);
        } catch (const Note& error) {
            depth_ = depth;
            if (recover(error, first))
                notes_.push_back(
                    {Note::Kind::not_run, span_from(first), "it needs a macro that RepLab does not have"});
        }
    }
}

// declaration := namespace | annotation? (class | enum | function | variables)
void Parser::declaration(const std::string& scope, ClassSyntax* owner) {
    if (passes_over(owner)) return;
    if (accept("namespace")) {
        const std::string name = at("{") ? "" : std::string{next().text};
        while (!at("{") && !at(";") && !at_end()) next();
        if (!accept("{")) return;
        declarations_until("}", name, nullptr);
        return expect("}");
    }
    Prefix prefix{at_};
    skip_decorations(prefix);
    if (is_annotation(peek().text)) prefix.annotation = annotation();
    skip_decorations(prefix);
    if (at("class") || at("struct") || at("enum") || at("union")) {
        int ahead = 1;
        while (peek(ahead).is_word()) ++ahead;
        if (peek(ahead).is(";") && ahead <= 3 && !prefix.annotation.is_present) return skip_declaration(at_);
        if (peek(ahead).is("{") || peek(ahead).is(":") || peek(ahead - 1).text.starts_with("UE_DEPRECATED"))
            return at("enum") ? enum_declaration(scope, prefix.first) : class_declaration(std::move(prefix));
    }
    if (at_ > prefix.first && passes_over(owner)) return;
    function_or_variables(prefix, scope, owner);
}

// What declares nothing that runs.
bool Parser::passes_over(ClassSyntax* owner) {
    const std::string_view word = peek().text;
    if (accept(";")) return true;
    if (word == "public" || word == "protected" || word == "private") {
        next();
        expect(":");
    } else if (word == "template") {
        template_declaration();
    } else if (word == "using" || word == "typedef") {
        alias();
    } else if (word == "friend" || word == "static_assert" ||
               (word == "extern" && peek(1).kind == Token::Kind::string)) {
        skip_declaration(at_);
    } else if (word.starts_with("GENERATED_") && word.ends_with("BODY") && owner != nullptr) {
        owner->has_generated_body = true;
        macro_use();
    } else {
        const bool is_decoration =
            word.ends_with("_API") || word.starts_with("FORCE") || word.starts_with("UE_DEPRECATED");
        const bool is_constructor = owner != nullptr && word == owner->name;
        if (!peek().is_word() || !looks_like_a_macro(word) || is_annotation(word) || is_decoration ||
            is_constructor || (!peek(1).is("(") && !peek(1).starts_line))
            return false;
        macro_use();
    }
    return true;
}

// Of templates, only a struct's traits matter.
void Parser::template_declaration() {
    const int first = at_++;
    skip_angles();
    const bool is_traits = peek(1).is("TStructOpsTypeTraits");
    const std::string subject{peek(3).text};
    skip_declaration(at_);
    if (!is_traits)
        return notes_.push_back({Note::Kind::not_run, span_from(first), "a template is beyond the subset"});
    for (int each = first; each + 2 < at_; ++each) {
        if (tokens_[each].is("WithNetSerializer") && tokens_[each + 2].is("true"))
            unit_->sent_whole.insert(subject);
    }
}

// alias := 'using' name '=' type ';' | 'typedef' type name ';'
void Parser::alias() {
    const int first = at_;
    const bool is_typedef = next().is("typedef");
    std::string name{is_typedef ? "" : next().text};
    if (const std::optional<TypeName> type = is_typedef || accept("=") ? type_name() : std::nullopt) {
        if (is_typedef) name = next().text;
        if (at(";") && name != "Super") unit_->aliases.emplace(name, *type);
    }
    skip_declaration(first);
}

// macro := NAME ('(' ... ')' block?)?. A multicast delegate's gives its name and then its parameters.
void Parser::macro_use() {
    const int first = at_;
    const std::string_view name = next().text;
    if (!at("(")) return;
    if (name.starts_with("DECLARE_") && name.find("MULTICAST_DELEGATE") != std::string_view::npos) {
        next();
        DelegateSyntax delegate{expect_name("the delegate's name")};
        while (accept(",")) {
            Prefix unused;
            skip_decorations(unused);
            delegate.parameters.push_back(type_name().value_or(TypeName{"?"}));
            if (name.find("DYNAMIC") != std::string_view::npos) accept(",");
            if (at_name()) next();
        }
        delegate.span = span_from(first);
        unit_->delegates.push_back(std::move(delegate));
        at_ = first + 1;
    }
    skip_brackets();
    if (at("{") || at(":")) skip_declaration(at_);
}

// annotation := NAME '(' (name ('=' (value | '(' specifiers ')'))?),* ')'
Annotation Parser::annotation() {
    const int first = at_++;
    Annotation result{.is_present = true};
    expect("(");
    for (int depth = 1; depth > 0;) {
        if (at("(") || at(")") || at(",")) {
            depth += int{at("(")} - int{at(")")};
            next();
            continue;
        }
        if (at_end() || at(";") || at("{") || at("}") || peek().kind == Token::Kind::broken) fail("')'");
        const int start = at_;
        const auto word = [&] {
            return peek().kind == Token::Kind::string ? unescaped(next().text) : std::string{next().text};
        };
        Specifier specifier{word()};
        if (accept("=")) {
            while (!at_end() && !at(",") && !at("(") && !at(")") && !at(";")) specifier.value += word();
        }
        if (!at(",") && !at("(") && !at(")") && depth == 1) fail("',' or ')'");
        specifier.span = span_from(start);
        result.specifiers.push_back(std::move(specifier));
    }
    result.span = span_from(first);
    return result;
}

// class := ('class' | 'struct') name 'final'? (':' base,*)? '{' declaration* '}' ';'
void Parser::class_declaration(Prefix prefix) {
    ClassSyntax declared{.annotation = std::move(prefix.annotation), .is_struct = at("struct")};
    const bool is_union = next().is("union");
    skip_decorations(prefix);
    if (is_union || at("{")) return skip_declaration(at_);
    declared.name_span = peek().span;
    declared.name = expect_name("the class's name");
    accept("final");
    while (accept(":") || accept(",")) {
        while (at("public") || at("protected") || at("private") || at("virtual")) next();
        const std::optional<TypeName> base = type_name();
        if (!base) fail("a base class");
        if (declared.base.empty()) declared.base = last_part(base->name);
    }
    const Span brace = peek().span;
    expect("{");
    declarations_until("}", declared.name, &declared);
    declared.closing_brace = peek().span.begin;
    const bool is_closed = accept("}");
    if (is_closed && at_name() && peek(1).is(";")) next();
    const bool has_semicolon = accept(";");
    declared.span = span_from(prefix.first);
    if (!is_closed) report({Note::Kind::error, brace, "expected a '}' to close " + declared.name});
    if (is_closed && !has_semicolon)
        report({Note::Kind::error, peek(-1).span, "expected ';' after the '}' of " + declared.name});
    unit_->classes.push_back(std::move(declared));
}

// enum := 'enum' 'class'? name? (':' type)? ('{' (name ('=' value)? UMETA?),* '}')? ';'
void Parser::enum_declaration(const std::string& scope, int first) {
    next();
    EnumSyntax declared{.is_scoped = accept("class") || accept("struct")};
    if (at_name()) declared.name = next().text;
    if (declared.name == "Type" && !scope.empty()) declared.name = scope;  // the old idiom, EColor::Type
    if (accept(":")) declared.underlying = type_name().value_or(TypeName{});
    if (accept(";")) return;
    expect("{");
    while (!at("}")) {
        const int start = at_;
        std::string name = expect_name("an enumerator");
        const auto skip_macros = [&] {
            while (at_name() && peek(1).is("(")) {
                next();
                skip_brackets();
            }
        };
        skip_macros();
        Syntax value = accept("=") ? binary(1) : Syntax{};
        skip_macros();
        declared.enumerators.push_back(
            made_of(Syntax::Kind::variable, start, std::move(name), std::move(value)));
        if (!accept(",")) break;
    }
    expect("}");
    expect(";");
    declared.span = span_from(first);
    unit_->enums.push_back(std::move(declared));
}

void Parser::function_or_variables(const Prefix& prefix, const std::string& scope, ClassSyntax* owner) {
    const int first = at_;
    std::optional<TypeName> type = type_name();
    const bool is_a_macros_body = type && owner == nullptr && at("(") && peek(1).is(")") && peek(2).is("{") &&
                                  scope_part(type->name).empty();
    const bool is_special = is_a_macros_body || at("~") ||
                            (at("::") && (peek(1).is("~") || peek(1).is("operator"))) ||
                            (!type && at("operator"));
    if (is_special || (at("(") && peek(1).is("*"))) {
        skip_declaration(first);
        return notes_.push_back(
            {Note::Kind::not_run, span_from(first), "this kind of function is beyond the subset"});
    }
    if (!type) fail("a declaration");
    Prefix more = prefix;
    skip_decorations(more);
    const bool is_constructor =
        at("(") && last_part(type->name) == (owner != nullptr ? owner->name : scope_part(type->name));
    const int name_first = is_constructor ? first : at_;
    const std::string name = is_constructor ? type->name : declared_name();
    const std::string own_scope{scope_part(name).empty() ? scope : scope_part(name)};

    const bool takes_values =
        owner == nullptr &&
        (peek(1).kind == Token::Kind::number || peek(1).kind == Token::Kind::string || peek(1).is("TEXT") ||
         peek(1).is("-") || (peek(2).is("(") && !peek(1).is("UPARAM") && !peek(1).is(")")));
    if (at("(") && !takes_values) {
        FunctionSyntax declared{.annotation = prefix.annotation,
                                .result = is_constructor ? TypeName{"void"} : *type,
                                .scope = own_scope,
                                .name = std::string{last_part(name)},
                                .name_span = span_from(name_first),
                                .is_constructor = is_constructor,
                                .is_static = more.is_static,
                                .is_virtual = more.is_virtual};
        function(declared);
        declared.span = span_from(prefix.first);
        return (owner != nullptr ? owner->functions : unit_->functions).push_back(std::move(declared));
    }
    type->is_const = type->is_const || more.is_constexpr;
    VariableSyntax variable{prefix.annotation, *type, own_scope, std::string{last_part(name)},
                            span_from(name_first)};
    variable.is_static = more.is_static;
    for (bool has_more = true; has_more;) {
        variable_tail(variable);
        has_more = accept(",");
        if (!has_more) expect(";");
        variable.span = span_from(prefix.first);
        (owner != nullptr && !variable.is_static ? owner->variables : unit_->globals).push_back(variable);
        if (!has_more) break;
        variable.type.pointers = int{accept("*")};
        variable.name_span = peek().span;
        variable.name = expect_name("a name");
    }
}

// name := (name '::')* (name | 'operator' sign)
std::string Parser::declared_name() {
    std::string name;
    do {
        if (accept("operator")) {
            add_to_list(name, "operator", "::");
            do {
                name += next().text;
            } while (!at("(") && !at_end());
            return name;
        }
        add_to_list(name, expect_name("a name"), "::");
    } while (accept("::"));
    return name;
}

// function := parameters tail (':' (name list),*)? (block | ';')
void Parser::function(FunctionSyntax& function) {
    parameters(function);
    function_tail(function);
    while (function.is_constructor && (accept(":") || accept(","))) {
        const int first = at_;
        std::string name = named().text;
        if (!at("(") && !at("{")) fail("'('");
        Syntax value = list();
        function.initialisers.push_back(
            made_of(Syntax::Kind::variable, first, std::move(name), std::move(value)));
    }
    if (at("{")) {
        function.body = block();
    } else if (!accept(";") && !(peek(-1).is(")") && peek(-2).is(";"))) {
        fail("';' or '{'");
    }
}

// parameters := '(' (type name? ('=' assignment)? | '...'),* ')'
void Parser::parameters(FunctionSyntax& function) {
    const Span opening = peek().span;
    expect("(");
    if (at("void") && peek(1).is(")")) next();
    while (!at(")")) {
        function.is_variadic = accept("...");
        if (function.is_variadic) break;
        Prefix prefix{at_};
        skip_decorations(prefix);
        if (at("OUT") || at("IN")) next();
        std::optional<TypeName> type = type_name();
        if (!type) fail("a parameter's type, or ')'");
        VariableSyntax parameter{.type = std::move(*type), .name_span = peek().span};
        if (at_name()) parameter.name = next().text;
        for (; at("(") || at("["); parameter.is_c_array = true) skip_brackets();
        if (accept("=")) parameter.initial = assignment();
        parameter.span = span_from(prefix.first);
        function.parameters.push_back(std::move(parameter));
        if (!accept(",")) break;
    }
    function.parameters_span = {opening.file, opening.end, peek().span.begin};
    expect(")");
}

// tail := ('const' | 'override' | 'final' | 'noexcept' | '->' type | '=' word | PURE_VIRTUAL '(' ... ')')*
void Parser::function_tail(FunctionSyntax& function) {
    while (true) {
        if (accept("const")) {
            function.is_const = true;
        } else if (accept("override") || accept("final")) {
            function.is_virtual = true;
        } else if (accept("->")) {
            function.result = type_name().value_or(TypeName{"?"});
        } else if (accept("=")) {
            function.is_defaulted = next().is("default");
        } else if (accept("noexcept") || accept("PURE_VIRTUAL")) {
            if (at("(")) skip_brackets();
        } else {
            return;
        }
    }
}

// tail := ('[' size ']')* (':' bits)? initialiser?
void Parser::variable_tail(VariableSyntax& variable) {
    variable.is_c_array = at("[");
    while (at("[")) skip_brackets();
    variable.is_one_bit = accept(":") && next().is("1");
    variable.initial = initialiser();
}

}  // namespace replab::code

#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "sim/code/source.h"

namespace replab::code {

// What the parser makes of the text. Every part keeps its span, so that an error can point at it and the
// Blueprint view can rewrite it.

struct TypeName {
    std::string name{};  // "unsigned int", "TArray", "A::B"
    std::vector<TypeName> arguments{};
    int pointers = 0;
    bool is_const = false;  // the variable itself, and not what it points to
    bool is_reference = false;
    Span span{};
};

// An expression or a statement. The comments give its parts.
struct Syntax {
    enum class Kind : std::uint8_t {
        none,
        name,  // `types` are its template arguments
        number,
        string,  // `text` is unescaped
        character,
        prefix,       // operand
        postfix,      // operand
        binary,       // left, right
        assignment,   // left, right
        conditional,  // condition, then, otherwise
        call,         // callee, arguments...
        dot,          // object; `text` is the member
        arrow,        // the same
        index,        // array, index
        cast,         // operand
        list,         // elements...; `text` is "(" or "{", and `types` may hold its type
        lambda,       // body, variables...; `text` is its captures
        unsupported,  // `text` says what it is
        // Statements
        block,        // statements...
        expression,   // expression
        declaration,  // variables...
        variable,     // its initialiser, if it has one; `text` is its name
        if_else,      // start, condition, then, otherwise
        loop,         // start, condition, step, body; `text` is the keyword
        range_for,    // variable, range, body
        choice,       // a switch: start, value, body
        label,        // value; none for default
        jump,         // value; `text` is return, break or continue
    };

    [[nodiscard]] bool is(Kind other) const { return kind == other; }
    explicit operator bool() const { return kind != Kind::none; }

    Kind kind = Kind::none;
    Span span{};
    std::string text{};
    std::vector<Syntax> parts{};
    std::vector<TypeName> types{};
    bool is_expanded = false;  // it came out of a macro, so its parts cannot be rewritten
};

struct Specifier {
    std::string name;  // those inside meta = (...) are listed with the rest
    std::string value{};
    Span span{};
};

// UCLASS(...), UPROPERTY(...) and their kin.
struct Annotation {
    // The header tool ignores case.
    [[nodiscard]] const Specifier* find(std::string_view name) const;

    bool is_present = false;
    Span span{};
    std::vector<Specifier> specifiers{};
};

struct VariableSyntax {
    Annotation annotation{};
    TypeName type{};
    std::string scope{};  // the namespace or class of a global
    std::string name{};
    Span name_span{};
    Span span{};
    Syntax initial{};
    bool is_static = false;
    bool is_one_bit = false;
    bool is_c_array = false;
};

struct FunctionSyntax {
    Annotation annotation{};
    TypeName result{};
    std::string scope{};  // its class or namespace
    std::string name{};
    Span name_span{};
    Span span{};
    Span parameters_span{};  // between the brackets
    std::vector<VariableSyntax> parameters{};
    std::vector<Syntax> initialisers{};  // a constructor's, as variables
    Syntax body{};
    bool is_constructor = false;
    bool is_static = false;
    bool is_const = false;
    bool is_virtual = false;
    bool is_variadic = false;
    bool is_defaulted = false;
};

struct ClassSyntax {
    Annotation annotation{};
    std::string name{};
    Span name_span{};
    Span span{};
    int closing_brace = 0;
    std::string base{};
    bool is_struct = false;
    bool has_generated_body = false;
    std::vector<VariableSyntax> variables{};
    std::vector<FunctionSyntax> functions{};
};

struct EnumSyntax {
    std::string name{};
    Span span{};
    bool is_scoped = false;
    TypeName underlying{};
    std::vector<Syntax> enumerators{};  // as variables
};

struct DelegateSyntax {
    std::string name{};
    Span span{};
    std::vector<TypeName> parameters{};
};

// All that some files declare. Namespaces and nested types are flattened.
struct Declarations {
    std::vector<ClassSyntax> classes;
    std::vector<EnumSyntax> enums;
    std::vector<DelegateSyntax> delegates;
    std::vector<FunctionSyntax> functions;  // outside any class's braces
    std::vector<VariableSyntax> globals;
    std::map<std::string, TypeName> aliases;
    std::set<std::string> sent_whole;  // structs with WithNetSerializer
};

// "B" of "A::B", and "A" of it.
std::string_view last_part(std::string_view name);
std::string_view scope_part(std::string_view name);

// Outermost first.
template <class Visit>
void for_each_in(const Syntax& syntax, const Visit& visit) {
    visit(syntax);
    for (const Syntax& part : syntax.parts) for_each_in(part, visit);
}

}  // namespace replab::code

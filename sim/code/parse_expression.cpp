#include <algorithm>
#include <array>

#include "sim/base/ids.h"
#include "sim/code/parser.h"

namespace replab::code {

namespace {

using SyntaxKind = Syntax::Kind;

// Zero for what is no binary operator.
int precedence_of(std::string_view sign) {
    constexpr auto levels = std::to_array<std::array<std::string_view, 4>>({{"||"},
                                                                            {"&&"},
                                                                            {"|"},
                                                                            {"^"},
                                                                            {"&"},
                                                                            {"==", "!="},
                                                                            {"<", "<=", ">", ">="},
                                                                            {"<<", ">>"},
                                                                            {"+", "-"},
                                                                            {"*", "/", "%"}});
    for (int level = 0; level < size_of(levels) && !sign.empty(); ++level) {
        if (std::ranges::count(levels.at(level), sign) > 0) return level + 1;
    }
    return 0;
}

bool is_assignment(std::string_view sign) {
    return sign.ends_with('=') && precedence_of(sign) == 0;
}

}  // namespace

Syntax Parser::lone_expression() {
    try {
        Syntax whole = expression();
        if (!at_end()) fail("an operator");
        return whole;
    } catch (const Note& error) {
        report(error);
        return {};
    }
}

// expression := assignment (',' assignment)*
Syntax Parser::expression() {
    const Deeper deeper{*this};
    const int first = at_;
    Syntax left = assignment();
    while (accept(",")) {
        go_deeper();
        Syntax right = assignment();
        left = made_of(SyntaxKind::binary, first, ",", std::move(left), std::move(right));
    }
    return left;
}

// assignment := binary ('?' expression ':' assignment | assign-operator assignment)?
Syntax Parser::assignment() {
    const int first = at_;
    Syntax left = binary(1);
    if (!at("?") && !is_assignment(operator_ahead())) return left;
    const Deeper deeper{*this};
    if (accept("?")) {
        Syntax then = expression();
        expect(":");
        Syntax otherwise = assignment();
        return made_of(SyntaxKind::conditional, first, "?", std::move(left), std::move(then),
                       std::move(otherwise));
    }
    std::string sign = take_operator();
    Syntax right = assignment();
    return made_of(SyntaxKind::assignment, first, std::move(sign), std::move(left), std::move(right));
}

// binary := unary (operator binary)*, by precedence climbing
Syntax Parser::binary(int lowest) {
    const int first = at_;
    const int depth = depth_;
    Syntax left = unary();
    for (int level = 0; (level = precedence_of(operator_ahead())) >= lowest;) {
        go_deeper();
        std::string sign = take_operator();
        Syntax right = binary(level + 1);
        left = made_of(SyntaxKind::binary, first, std::move(sign), std::move(left), std::move(right));
    }
    depth_ = depth;
    return left;
}

std::string_view Parser::operator_ahead() const {
    if (peek().kind != Token::Kind::symbol) return "";
    if (!at(">")) return peek().text;
    const auto touches = [&](int ahead, std::string_view text) {
        return peek(ahead).is(text) && !peek(ahead).follows_space;
    };
    if (touches(1, ">")) return touches(2, "=") ? ">>=" : ">>";
    return touches(1, "=") ? ">=" : ">";
}

std::string Parser::take_operator() {
    const std::string_view sign = operator_ahead();
    at_ += at(">") ? size_of(sign) : 1;
    return std::string{sign};
}

// unary := prefix-operator unary | '(' type ')' unary | postfix
Syntax Parser::unary() {
    constexpr auto prefixes = std::to_array<std::string_view>({"-", "+", "!", "~", "*", "&", "++", "--"});
    const int first = at_;
    if (std::ranges::count(prefixes, peek().text) > 0) {
        const Deeper deeper{*this};
        std::string sign{next().text};
        Syntax operand = unary();
        return made_of(SyntaxKind::prefix, first, std::move(sign), std::move(operand));
    }
    if (at("new") || at("delete") || at("sizeof") || at("throw")) {
        const std::string word{next().text};
        while (!at_end() && !at(";") && !at(")") && !at(",") && !at("}"))
            at("(") || at("{") ? skip_brackets() : void(next());
        return made(SyntaxKind::unsupported, first, "'" + word + "'");
    }
    std::optional<TypeName> type = cast_ahead();
    if (!type) return postfix();
    const Deeper deeper{*this};
    Syntax operand = unary();
    Syntax cast = made_of(SyntaxKind::cast, first, "", std::move(operand));
    cast.types.push_back(std::move(*type));
    return cast;
}

// "(A) - b" subtracts, unless A can only be a type.
std::optional<TypeName> Parser::cast_ahead() {
    const int first = at_;
    if (!accept("(")) return std::nullopt;
    if (std::optional<TypeName> type = type_name(); type && accept(")")) {
        const bool is_surely_a_type = type->pointers > 0 || type->is_reference || is_number_type(type->name);
        const bool starts_operand =
            (peek().kind < Token::Kind::symbol && !peek().starts_line) || at("(") || at("!") || at("~");
        if (is_surely_a_type || starts_operand) return type;
    }
    at_ = first;
    return std::nullopt;
}

// postfix := primary ('(' list ')' | '[' expression ']' | ('.' | '->') name | '++' | '--')*
Syntax Parser::postfix() {
    const int first = at_;
    const int depth = depth_;
    for (Syntax left = primary();; go_deeper()) {
        if (at("(")) {
            std::vector<Syntax> parts = list().parts;
            parts.insert(parts.begin(), std::move(left));
            left = made(SyntaxKind::call, first);
            left.parts = std::move(parts);
        } else if (accept("[")) {
            Syntax index = expression();
            expect("]");
            left = made_of(SyntaxKind::index, first, "", std::move(left), std::move(index));
        } else if (at(".") || at("->")) {
            const SyntaxKind kind = next().is(".") ? SyntaxKind::dot : SyntaxKind::arrow;
            accept("template");
            if (!at_name()) fail("a member's name");
            Syntax member = named();
            left = made_of(kind, first, std::move(member.text), std::move(left));
            left.types = std::move(member.types);
        } else if (at("++") || at("--")) {
            std::string sign{next().text};
            left = made_of(SyntaxKind::postfix, first, std::move(sign), std::move(left));
        } else {
            depth_ = depth;
            return left;
        }
    }
}

// primary := literal | name | '(' expression ')' | '{' list '}' | lambda | type list | cast '<' type '>' list
Syntax Parser::primary() {
    const int first = at_;
    const Token& token = peek();
    if (token.kind == Token::Kind::number) return made(SyntaxKind::number, first, std::string{next().text});
    if (token.kind == Token::Kind::character)
        return made(SyntaxKind::character, first, unescaped(next().text));
    if (token.kind == Token::Kind::string || (at("TEXT") && peek(2).kind == Token::Kind::string))
        return strings();
    if (at("{")) return list();
    if (at("[")) return lambda();
    if (at("(") || (at("TEXT") && peek(1).is("(") && accept("TEXT"))) {
        next();
        Syntax inner = expression();
        expect(")");
        inner.span = span_from(first);
        return inner;
    }
    if (at("this") || at("true") || at("false") || at("nullptr"))
        return made(SyntaxKind::name, first, std::string{next().text});
    if (looks_like_a_macro(token.text) && token.is_word() && peek(1).is("(")) return macro_call();
    if (!at_name() && !at("::") && !(is_number_type(token.text) && (peek(1).is("(") || peek(1).is("{"))))
        fail("a value");

    Syntax name = named();
    if (name.text.ends_with("_cast") && name.types.size() == 1 && at("(")) {
        Syntax operand = primary();
        Syntax cast = made_of(SyntaxKind::cast, first, name.text, std::move(operand));
        cast.types = std::move(name.types);
        return cast;
    }
    if (!at("{")) return name;
    Syntax value = list();
    value.types.push_back({.name = name.text, .arguments = std::move(name.types), .span = name.span});
    value.span = span_from(first);
    return value;
}

// strings := (string | 'TEXT' '(' string+ ')')+
Syntax Parser::strings() {
    const int first = at_;
    std::string text;
    while (peek().kind == Token::Kind::string || (at("TEXT") && peek(2).kind == Token::Kind::string)) {
        const bool is_wrapped = accept("TEXT");
        if (is_wrapped) expect("(");
        while (peek().kind == Token::Kind::string) text += unescaped(next().text);
        if (is_wrapped) expect(")");
    }
    return made(SyntaxKind::string, first, std::move(text));
}

// named := '::'? name arguments? ('::' name arguments?)*. "a < b" has no arguments unless a call or a scope
// follows.
Syntax Parser::named() {
    const int first = at_;
    std::string name;
    std::vector<TypeName> types;
    accept("::");
    do {
        if (!peek().is_word()) fail("a name");
        add_to_list(name, next().text, "::");
        const int before = at_;
        std::optional<std::vector<TypeName>> arguments = template_arguments();
        const bool is_variable_template = name.ends_with("_v") || name.ends_with("_V");
        if (arguments &&
            (at("(") || at("::") || at("{") || at(")") || at(",") || at(";") || is_variable_template)) {
            types = std::move(*arguments);
        } else {
            at_ = before;
        }
    } while (accept("::"));
    Syntax syntax = made(SyntaxKind::name, first, std::move(name));
    syntax.types = std::move(types);
    return syntax;
}

// A macro's arguments need not be expressions. Those of a macro that RepLab has, must.
Syntax Parser::macro_call() {
    const int first = at_;
    const int depth = depth_;
    Syntax name = named();
    if (name.text == "UE_LOG" || name.text.starts_with("DOREPLIFETIME")) return name;
    try {
        std::vector<Syntax> parts = list().parts;
        parts.insert(parts.begin(), name);
        Syntax call = made(SyntaxKind::call, first);
        call.parts = std::move(parts);
        return call;
    } catch (const Note&) {
        at_ = first + 1;
        depth_ = depth;
        skip_brackets();
        return made(SyntaxKind::unsupported, first, "the macro " + name.text);
    }
}

// lambda := '[' captures ']' ('(' parameters ')')? ... block
Syntax Parser::lambda() {
    const int first = at_;
    skip_brackets();
    std::string captures;
    for (int each = first + 1; each < at_ - 1; ++each) captures += tokens_[each].text;
    FunctionSyntax function;
    if (at("(")) parameters(function);
    if (accept("mutable")) captures += " mutable";
    if (accept("->") && !type_name()) fail("a type");
    Syntax body = block();
    Syntax syntax = made_of(SyntaxKind::lambda, first, std::move(captures), std::move(body));
    for (VariableSyntax& each : function.parameters)
        syntax.parts.push_back(
            {SyntaxKind::variable, each.span, std::move(each.name), {}, {std::move(each.type)}});
    return syntax;
}

// list := '(' assignment,* ')' | '{' assignment,* ','? '}'
Syntax Parser::list() {
    const Deeper deeper{*this};
    const int first = at_;
    const std::string_view end = at("(") ? ")" : "}";
    std::string bracket{next().text};
    std::vector<Syntax> parts;
    while (!at(end) || (end == ")" && peek(-1).is(","))) {
        const int start = at_;
        const bool is_designated = accept(".");
        parts.push_back(assignment());
        if (is_designated) parts.back() = made(SyntaxKind::unsupported, start, "a designated initialiser");
        if (!accept(",")) break;
    }
    expect(end);
    Syntax syntax = made(SyntaxKind::list, first, std::move(bracket));
    syntax.parts = std::move(parts);
    return syntax;
}

}  // namespace replab::code

#include "sim/code/parser.h"

namespace replab::code {

Syntax Parser::statements() {
    std::vector<Syntax> parts;
    statements_until("", parts);
    Syntax whole = made(Syntax::Kind::block, 0);
    whole.parts = std::move(parts);
    return whole;
}

// block := '{' statement* '}'
Syntax Parser::block() {
    const int first = at_;
    expect("{");
    std::vector<Syntax> parts;
    statements_until("}", parts);
    if (!accept("}")) throw Note{Note::Kind::error, tokens_[first].span, "expected a '}' to close this '{'"};
    Syntax whole = made(Syntax::Kind::block, first);
    whole.parts = std::move(parts);
    return whole;
}

void Parser::statements_until(std::string_view end, std::vector<Syntax>& into) {
    const int depth = depth_;
    while (!at(end) && !at_end()) {
        const int first = at_;
        try {
            if (Syntax one = statement()) into.push_back(std::move(one));
        } catch (const Note& error) {
            depth_ = depth;
            if (recover(error, first))
                into.push_back(made(Syntax::Kind::unsupported, first, "a macro that RepLab does not have"));
        }
    }
}

// statement := block | ';' | keyword-statement | simple ';'
Syntax Parser::statement() {
    const Deeper deeper{*this};
    if (at("{")) return block();
    if (accept(";")) return {};
    if (at("[") && peek(1).is("[")) {
        skip_brackets();
        return statement();
    }
    const int first = at_;
    if (Syntax keyed = keyword_statement()) return keyed;
    const bool is_macro = looks_like_a_macro(peek().text) && peek().is_word();
    if (is_macro && peek(1).is("{")) {
        skip_declaration(first);
        return made(Syntax::Kind::unsupported, first, "the macro " + std::string{tokens_[first].text});
    }
    if (is_macro && peek(1).starts_line && (peek(1).is_word() || peek(1).is("}")))
        return made(Syntax::Kind::unsupported, first, "the macro " + std::string{next().text});
    Syntax simple = simple_statement();
    const bool is_a_block_in_unreal =
        is_macro || simple.is_expanded || tokens_[first].text.starts_with("check");
    const bool may_end_bare = (is_a_block_in_unreal && (peek().starts_line || at("}"))) ||
                              (at_end() && depth_ == 1 && unit_ == nullptr);
    if (!accept(";") && !may_end_bare) fail("';'");
    simple.span = span_from(first);
    return simple;
}

Syntax Parser::keyword_statement() {
    const int first = at_;
    if (at("if") || at("switch")) return if_or_switch();
    if (at("for")) return for_loop();
    if (at("while") || at("do")) return while_loop();
    if (at("case") || at("default")) {
        Syntax value = next().is("case") ? binary(1) : Syntax{};
        expect(":");
        return made_of(Syntax::Kind::label, first, "", std::move(value));
    }
    if (at("return") || at("break") || at("continue")) {
        std::string word{next().text};
        Syntax value = word == "return" && !at(";") ? expression() : Syntax{};
        expect(";");
        return made_of(Syntax::Kind::jump, first, std::move(word), std::move(value));
    }
    const bool declares_a_type = (at("struct") || at("class") || at("enum") || at("union")) &&
                                 (peek(2).is("{") || peek(2).is(":") || peek(1).is("class"));
    const bool binds_parts =
        (at("auto") || peek(1).is("auto")) && (peek(1).is("[") || (peek(2).is("[") && !at_name(1)) ||
                                               (peek(3).is("[") && !at_name(2) && !at_name(1)));
    if (!declares_a_type && !binds_parts && !at("goto") && !at("try") && !at("using") && !at("typedef") &&
        !at("static_assert"))
        return {};
    const std::string what =
        binds_parts ? "a structured binding" : "'" + std::string{peek().text} + "' in a function";
    skip_declaration(first);
    return made(Syntax::Kind::unsupported, first, what);
}

// simple := declaration | expression
Syntax Parser::simple_statement() {
    const int first = at_;
    if (Syntax declared = local_declaration()) return declared;
    Syntax value = expression();
    return made_of(Syntax::Kind::expression, first, "", std::move(value));
}

// if := 'if' '(' (simple ';')? condition ')' statement ('else' statement)?, and the same for switch
Syntax Parser::if_or_switch() {
    const int first = at_;
    const bool is_if = next().is("if");
    accept("constexpr");
    expect("(");
    Syntax start;
    Syntax test = condition();
    if (accept(";")) {
        start = test.is(Syntax::Kind::declaration)
                    ? std::move(test)
                    : made_of(Syntax::Kind::expression, first, "", std::move(test));
        test = condition();
    }
    expect(")");
    Syntax then = statement();
    Syntax otherwise = is_if && accept("else") ? statement() : Syntax{};
    return made_of(is_if ? Syntax::Kind::if_else : Syntax::Kind::choice, first, "", std::move(start),
                   std::move(test), std::move(then), std::move(otherwise));
}

// for := 'for' '(' (declaration ':' expression | simple? ';' condition? ';' expression?) ')' statement
Syntax Parser::for_loop() {
    const int first = at_++;
    const int bracket = at_;
    expect("(");
    if (type_name() && at("[")) {
        at_ = bracket;
        skip_brackets();
        statement();
        return made(Syntax::Kind::unsupported, first, "a structured binding");
    }
    at_ = bracket + 1;
    Syntax start = at(";") ? Syntax{} : simple_statement();
    if (start.is(Syntax::Kind::declaration) && accept(":")) {
        Syntax range = expression();
        expect(")");
        Syntax body = statement();
        return made_of(Syntax::Kind::range_for, first, "", std::move(start.parts[0]), std::move(range),
                       std::move(body));
    }
    expect(";");
    Syntax test = at(";") ? Syntax{} : condition();
    expect(";");
    Syntax step = at(")") ? Syntax{} : expression();
    expect(")");
    Syntax body = statement();
    return made_of(Syntax::Kind::loop, first, "for", std::move(start), std::move(test), std::move(step),
                   std::move(body));
}

// while := 'while' '(' condition ')' statement | 'do' statement 'while' '(' expression ')' ';'
Syntax Parser::while_loop() {
    const int first = at_;
    const bool is_do = accept("do");
    Syntax body = is_do ? statement() : Syntax{};
    expect("while");
    expect("(");
    Syntax test = condition();
    expect(")");
    if (is_do) {
        expect(";");
    } else {
        body = statement();
    }
    return made_of(Syntax::Kind::loop, first, is_do ? "do" : "while", Syntax{}, std::move(test), Syntax{},
                   std::move(body));
}

// condition := type name ('=' assignment | '{' list '}') | expression
Syntax Parser::condition() {
    const int first = at_;
    const bool declares = type_name() && at_name() && (peek(1).is("=") || peek(1).is("{") || peek(1).is(";"));
    at_ = first;
    return declares ? local_declaration() : expression();
}

// declaration := type name initialiser? (',' '*'? name initialiser?)*. Its text is "static" if it is.
Syntax Parser::local_declaration() {
    Prefix prefix{at_};
    skip_decorations(prefix);
    std::optional<TypeName> type = type_name();
    if (!type || !at_name()) {
        if (type && (type->is_const || is_number_type(type->name)) && !at("(") && !at("{"))
            fail("a variable's name");
        at_ = prefix.first;
        return {};
    }
    type->is_const = type->is_const || prefix.is_constexpr;
    std::vector<Syntax> variables;
    do {
        if (!variables.empty()) type->pointers = int{accept("*")};
        if (!variables.empty()) type->is_reference = accept("&");
        const int first = at_;
        std::string name = expect_name("a variable's name");
        TypeName own = *type;
        for (; at("["); own.name = "a C array") skip_brackets();
        Syntax value = initialiser();
        variables.push_back(made_of(Syntax::Kind::variable, first, std::move(name), std::move(value)));
        variables.back().types.push_back(std::move(own));
    } while (accept(","));
    Syntax declared = made(Syntax::Kind::declaration, prefix.first, prefix.is_static ? "static" : "");
    declared.parts = std::move(variables);
    return declared;
}

// initialiser := '=' assignment | list
Syntax Parser::initialiser() {
    if (accept("=")) return assignment();
    return at("(") || at("{") ? list() : Syntax{};
}

}  // namespace replab::code

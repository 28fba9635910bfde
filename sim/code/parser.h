#pragma once

#include <span>

#include "sim/code/syntax.h"
#include "sim/code/tokens.h"

namespace replab::code {

// Recursive descent over one file's tokens. It knows no types, so it tells a declaration from an expression
// by its shape. It reads more of C++ than RepLab runs, so that the checker can say what is not run. After a
// mistake it goes on from the next statement or member.
// Tokens and types are in parser.cpp, and the rest in parse_expression.cpp, parse_statement.cpp and
// parse_declaration.cpp.
class Parser {
public:
    Parser(std::span<const Token> tokens, Notes& notes) : tokens_(tokens), notes_(notes) {}

    void file(Declarations& into);
    // All of the tokens, as a block with no braces.
    Syntax statements();
    Syntax lone_expression();

private:
    // Counts one level of nesting for as long as it lives.
    class Deeper {
    public:
        explicit Deeper(Parser& parser) : parser_(parser), before_(parser.depth_) { parser.go_deeper(); }
        ~Deeper() { parser_.depth_ = before_; }
        Deeper(const Deeper&) = delete;
        Deeper& operator=(const Deeper&) = delete;

    private:
        Parser& parser_;
        int before_;
    };
    // What stands before a declaration's type.
    struct Prefix {
        int first = 0;
        Annotation annotation{};
        bool is_static = false;
        bool is_virtual = false;
        bool is_constexpr = false;
    };

    [[nodiscard]] const Token& peek(int ahead = 0) const;
    [[nodiscard]] bool at(std::string_view text) const { return peek().is(text); }
    [[nodiscard]] bool at_end() const { return peek().kind == Token::Kind::end; }
    [[nodiscard]] bool at_name(int ahead = 0) const {
        return peek(ahead).is_word() && !is_keyword(peek(ahead).text);
    }
    const Token& next();
    bool accept(std::string_view text);
    void expect(std::string_view text);
    std::string expect_name(std::string_view what);
    [[noreturn]] void fail(std::string_view expected) const;
    void report(const Note& error);
    bool recover(const Note& error, int first);
    void go_deeper();
    [[nodiscard]] Span span_from(int first) const;
    [[nodiscard]] Syntax made(Syntax::Kind kind, int first, std::string text = {}) const;
    template <class... Parts>
    Syntax made_of(Syntax::Kind kind, int first, std::string text, Parts... parts) const {
        Syntax syntax = made(kind, first, std::move(text));
        syntax.parts.reserve(sizeof...(parts));
        (syntax.parts.push_back(std::move(parts)), ...);
        return syntax;
    }
    void skip_brackets();
    void skip_angles();
    void skip_declaration(int first);
    void skip_decorations(Prefix& prefix);

    // These give nothing, and take no token, where the tokens are something else.
    std::optional<TypeName> type_name();
    bool core_type(TypeName& type);
    std::optional<std::vector<TypeName>> template_arguments();

    Syntax expression();
    Syntax assignment();
    Syntax binary(int lowest);
    [[nodiscard]] std::string_view operator_ahead() const;
    std::string take_operator();
    Syntax unary();
    std::optional<TypeName> cast_ahead();
    Syntax postfix();
    Syntax primary();
    Syntax strings();
    Syntax named();
    Syntax macro_call();
    Syntax lambda();
    Syntax list();

    Syntax statement();
    Syntax keyword_statement();
    Syntax simple_statement();
    Syntax block();
    void statements_until(std::string_view end, std::vector<Syntax>& into);
    Syntax if_or_switch();
    Syntax for_loop();
    Syntax while_loop();
    Syntax condition();
    Syntax local_declaration();
    Syntax initialiser();

    void declarations_until(std::string_view end, const std::string& scope, ClassSyntax* owner);
    void declaration(const std::string& scope, ClassSyntax* owner);
    bool passes_over(ClassSyntax* owner);
    void template_declaration();
    void alias();
    void macro_use();
    Annotation annotation();
    void class_declaration(Prefix prefix);
    void enum_declaration(const std::string& scope, int first);
    void function_or_variables(const Prefix& prefix, const std::string& scope, ClassSyntax* owner);
    std::string declared_name();
    void function(FunctionSyntax& function);
    void parameters(FunctionSyntax& function);
    void function_tail(FunctionSyntax& function);
    void variable_tail(VariableSyntax& variable);

    std::span<const Token> tokens_;
    Notes& notes_;
    Declarations* unit_ = nullptr;
    int at_ = 0;
    int depth_ = 0;
    int errors_ = 0;
};

// bool, int32, float and their kin.
bool is_number_type(std::string_view name);

}  // namespace replab::code

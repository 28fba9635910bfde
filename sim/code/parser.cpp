#include "sim/code/parser.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "sim/base/ids.h"

namespace replab::code {

namespace {

template <std::size_t count>
bool is_among(const std::array<std::string_view, count>& words, std::string_view word) {
    return std::ranges::find(words, word) != words.end();
}

constexpr auto fundamental_words = std::to_array<std::string_view>(
    {"unsigned", "signed", "long", "short", "int", "char", "float", "double", "bool", "void", "auto"});
constexpr auto sized_words = std::to_array<std::string_view>(
    {"int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"});
constexpr auto words_before_a_type =
    std::to_array<std::string_view>({"class", "struct", "enum", "typename", "volatile"});
constexpr auto decorations = std::to_array<std::string_view>(
    {"inline", "explicit", "extern", "mutable", "thread_local", "UE_NODISCARD", "RESTRICT"});

}  // namespace

bool is_number_type(std::string_view name) {
    return is_among(fundamental_words, name.substr(0, name.find(' '))) || is_among(sized_words, name);
}

// Tokens

const Token& Parser::peek(int ahead) const {
    return tokens_[std::clamp(at_ + ahead, 0, size_of(tokens_) - 1)];
}

const Token& Parser::next() {
    const Token& token = peek();
    if (!at_end()) ++at_;
    return token;
}

bool Parser::accept(std::string_view text) {
    if (!at(text) || at_end()) return false;
    ++at_;
    return true;
}

void Parser::expect(std::string_view text) {
    if (!accept(text)) fail(fmt::format("'{}'", text));
}

std::string Parser::expect_name(std::string_view what) {
    if (!at_name()) fail(what);
    return std::string{next().text};
}

// What is missing at the end of a line belongs to that line, and not to the next.
void Parser::fail(std::string_view expected) const {
    const Token& found = peek();
    if (found.kind == Token::Kind::broken) {
        const bool is_curly = static_cast<unsigned char>(found.text[0]) >= 0x80;
        const std::string_view unended = found.text.starts_with("/*")
                                             ? "expected */ to end this comment"
                                             : "expected a closing quote on this line";
        throw Note{Note::Kind::error, found.span,
                   std::string{is_curly ? "expected a straight quote, not a curly one" : unended}};
    }
    if (found.starts_line && at_ > 0)
        throw Note{Note::Kind::error, peek(-1).span,
                   fmt::format("expected {} after {}", expected, in_quotes(peek(-1).text))};
    throw Note{Note::Kind::error, found.span,
               fmt::format("expected {}, not {}", expected, at_end() ? "the end" : in_quotes(found.text))};
}

void Parser::report(const Note& error) {
    if (notes_.empty() || notes_.back().span != error.span) notes_.push_back(error);
    if (++errors_ >= max_errors) at_ = size_of(tokens_) - 1;
}

// Skips what began at `first`. An unknown macro can stand for anything, so where one is at or just before the
// place, that is no mistake, and this gives true.
bool Parser::recover(const Note& error, int first) {
    constexpr auto known = std::to_array<std::string_view>(
        {"TEXT", "UE_LOG", "UPROPERTY", "UFUNCTION", "UCLASS", "USTRUCT", "UENUM"});
    const auto is_unknown_macro = [&](int ahead) {
        const Token& token = peek(ahead);
        const bool is_called =
            peek(ahead + 1).is("(") || peek(ahead + 1).kind == Token::Kind::string || peek(ahead - 1).is(")");
        return at_ + ahead >= first && token.is_word() && is_called && looks_like_a_macro(token.text) &&
               !is_among(known, token.text) && !token.text.starts_with("DOREP");
    };
    const bool is_excused = error.text.starts_with("expected") && !peek().starts_line &&
                            (is_unknown_macro(0) || is_unknown_macro(-1));
    if (!is_excused) report(error);
    skip_declaration(first);
    return is_excused;
}

void Parser::go_deeper() {
    if (depth_ == max_nesting)
        throw Note{Note::Kind::error, peek().span,
                   fmt::format("this is nested over {} deep; split it up", max_nesting)};
    ++depth_;
}

Span Parser::span_from(int first) const {
    const Span start = tokens_[first].span;
    return {start.file, start.begin, at_ > first ? peek(-1).span.end : start.begin};
}

Syntax Parser::made(Syntax::Kind kind, int first, std::string text) const {
    const Token& token = tokens_[first];
    return {.kind = kind,
            .span = span_from(first),
            .text = std::move(text),
            .is_expanded = token.span.end - token.span.begin != size_of(token.text)};
}

void Parser::skip_brackets() {
    const Token& opening = peek();
    int depth = 0;
    do {
        if (at_end())
            throw Note{Note::Kind::error, opening.span,
                       fmt::format("this '{}' is never closed", opening.text)};
        const Token& token = next();
        depth += int{token.is("(") || token.is("{") || token.is("[")} -
                 int{token.is(")") || token.is("}") || token.is("]")};
    } while (depth > 0);
}

void Parser::skip_angles() {
    for (int depth = 0; !at_end() && !at(";") && !at("{");) {
        depth += int{at("<")} - int{at(">")};
        at("(") ? skip_brackets() : void(next());
        if (depth <= 0) return;
    }
}

// To its semicolon, or past its braces. Round brackets are not counted, since a half-typed line leaves them
// open.
void Parser::skip_declaration(int first) {
    if (errors_ >= max_errors) return;
    at_ = first;
    for (int depth = 0; !at_end() && (depth > 0 || !at("}") || at_ == first);) {
        const Token& token = next();
        depth += int{token.is("{")} - int{token.is("}")};
        const bool ends_braces =
            token.is("}") && !at(";") && !at(")") && !at(",") && !at("else") && !at("catch") && !at("{");
        if (depth <= 0 && (token.is(";") || ends_braces)) return;
    }
}

void Parser::skip_decorations(Prefix& prefix) {
    while (true) {
        const std::string_view word = peek().text;
        if (at("[") && peek(1).is("[")) {
            skip_brackets();
        } else if ((word.starts_with("UE_DEPRECATED") || word == "UPARAM" || word == "alignas") &&
                   peek(1).is("(")) {
            next();
            skip_brackets();
        } else if (word == "static" || word == "virtual" || word == "constexpr" ||
                   is_among(decorations, word) || word.ends_with("_API") || word.starts_with("FORCEINLINE") ||
                   word == "FORCENOINLINE") {
            prefix.is_static = prefix.is_static || word == "static";
            prefix.is_virtual = prefix.is_virtual || word == "virtual";
            prefix.is_constexpr = prefix.is_constexpr || word == "constexpr";
            next();
        } else {
            return;
        }
    }
}

// Types

// type := const? core const? ('*' const?)* ('&' | '&&')?
std::optional<TypeName> Parser::type_name() {
    const int first = at_;
    TypeName type;
    while (at("const") || is_among(words_before_a_type, peek().text))
        type.is_const = next().is("const") || type.is_const;
    if (!core_type(type)) {
        at_ = first;
        return std::nullopt;
    }
    while (at("const") || at("*") || at("RESTRICT")) {
        type.pointers += int{at("*")};
        type.is_const = next().is("const");
    }
    type.is_reference = accept("&") || accept("&&");
    type.span = span_from(first);
    return type;
}

// core := fundamental+ | '::'? name arguments? ('::' name arguments?)*
bool Parser::core_type(TypeName& type) {
    while (is_among(fundamental_words, peek().text)) add_to_list(type.name, next().text, " ");
    if (!type.name.empty()) return true;
    if (at("decltype") && peek(1).is("(")) {
        type.name = next().text;
        skip_brackets();
        return true;
    }
    accept("::");
    do {
        if (!at_name()) return false;
        add_to_list(type.name, next().text, "::");
        if (std::optional<std::vector<TypeName>> arguments = template_arguments())
            type.arguments = std::move(*arguments);
    } while (at("::") && at_name(1) && accept("::"));
    return true;
}

// arguments := '<' (type | number | type '(' ... ')'),* '>'
std::optional<std::vector<TypeName>> Parser::template_arguments() {
    const int first = at_;
    if (!accept("<")) return std::nullopt;
    const Deeper deeper{*this};
    std::vector<TypeName> arguments;
    while (!at(">")) {
        const bool is_value = peek().kind == Token::Kind::number || at("true") || at("false");
        std::optional<TypeName> argument = is_value ? TypeName{std::string{next().text}} : type_name();
        if (!argument) break;
        if (at("(") &&
            (peek(-1).is("void") || peek(-1).is("bool") || tokens_[first - 1].text.starts_with("TFunction")))
            skip_brackets();
        arguments.push_back(std::move(*argument));
        if (!accept(",")) break;
    }
    if (accept(">")) return arguments;
    at_ = first;
    return std::nullopt;
}

}  // namespace replab::code

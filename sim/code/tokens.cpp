#include "sim/code/tokens.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <unordered_set>

#include "sim/base/ids.h"

namespace replab::code {

namespace {

constexpr auto long_symbols =
    std::to_array<std::string_view>({"<<=", "...", "->*", "::", "->", "++", "--", "<<", "<=", "==", "!=",
                                     "&&",  "||",  "+=",  "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##"});

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_word_letter(char letter) {
    return is_digit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z') || static_cast<unsigned char>(letter) >= 0x80;
}

// Web pages and chat programs put the last three in pasted code.
std::size_t blank_length(std::string_view rest) {
    if (std::string_view{" \t\r\n\f\v"}.find(rest.front()) != std::string_view::npos) return 1;
    for (const std::string_view blank : {"\\\n", "\\\r\n", "\u00A0", "\u200B", "\uFEFF"}) {
        if (rest.starts_with(blank)) return blank.size();
    }
    return 0;
}

struct Lexeme {
    Token::Kind kind;
    std::size_t length;
};

Lexeme ending_with(std::string_view rest, std::size_t from, std::string_view end, Token::Kind kind) {
    const std::size_t at = rest.find(end, from);
    return at == std::string_view::npos ? Lexeme{Token::Kind::broken, rest.size()}
                                        : Lexeme{kind, at + end.size()};
}

Lexeme quoted(std::string_view rest, std::size_t quote) {
    if (quote > 0 && rest[quote - 1] == 'R') {
        const std::string_view mark =
            rest.substr(quote + 1, 16).substr(0, rest.substr(quote + 1, 16).find('('));
        return ending_with(rest, quote, ")" + std::string{mark} + '"', Token::Kind::string);
    }
    std::size_t at = quote + 1;
    while (at < rest.size() && rest[at] != rest[quote] && rest[at] != '\n') at += rest[at] == '\\' ? 2 : 1;
    if (at >= rest.size() || rest[at] == '\n') return {Token::Kind::broken, std::min(at, rest.size())};
    return {rest[quote] == '"' ? Token::Kind::string : Token::Kind::character, at + 1};
}

Lexeme number(std::string_view rest) {
    const std::string_view exponents = rest.starts_with("0x") || rest.starts_with("0X") ? "pP" : "eE";
    std::size_t at = 1;
    for (; at < rest.size(); ++at) {
        const bool is_sign =
            (rest[at] == '+' || rest[at] == '-') && exponents.find(rest[at - 1]) != std::string_view::npos;
        const bool separates = rest[at] == '\'' && at + 1 < rest.size() && is_word_letter(rest[at + 1]);
        if (!is_word_letter(rest[at]) && rest[at] != '.' && !is_sign && !separates) break;
    }
    return {Token::Kind::number, at};
}

Lexeme next_lexeme(std::string_view rest) {
    if (rest.starts_with("//")) return {Token::Kind::comment, std::min(rest.find('\n'), rest.size())};
    if (rest.starts_with("/*")) return ending_with(rest, 2, "*/", Token::Kind::comment);
    if (is_digit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && is_digit(rest[1]))) return number(rest);
    if (rest.starts_with("“") || rest.starts_with("”")) return {Token::Kind::broken, 3};
    std::size_t length = 0;
    while (length < rest.size() && is_word_letter(rest[length]) &&
           (rest[length] > 0 || blank_length(rest.substr(length)) == 0))
        ++length;
    const std::string_view word = rest.substr(0, length);
    const bool is_prefix = length == 0 || word == "L" || word == "R" || word == "u8" || word == "LR";
    if (is_prefix && length < rest.size() && (rest[length] == '"' || rest[length] == '\''))
        return quoted(rest, length);
    if (length > 0) return {Token::Kind::word, length};
    for (const std::string_view symbol : long_symbols) {
        if (symbol[0] == rest[0] && rest.starts_with(symbol)) return {Token::Kind::symbol, symbol.size()};
    }
    return {Token::Kind::symbol, 1};
}

void append_utf8(std::string& text, unsigned point) {
    const int more = point < 0x80 ? 0 : (point < 0x800 ? 1 : 2);
    text += static_cast<char>(more == 0 ? point : (0xFF80U >> more) | (point >> (6 * more)));
    for (int left = more - 1; left >= 0; --left)
        text += static_cast<char>(0x80 | ((point >> (6 * left)) & 0x3F));
}

}  // namespace

Tokens tokens_of(std::string_view text, int file) {
    Tokens tokens;
    Token next{.starts_line = true};
    for (std::size_t at = 0; at < text.size();) {
        if (const std::size_t blank = blank_length(text.substr(at)); blank > 0) {
            next.starts_line = next.starts_line || text[at] == '\n';
            next.follows_space = true;
            at += blank;
            continue;
        }
        const Lexeme lexeme = next_lexeme(text.substr(at));
        tokens.push_back({text.substr(at, lexeme.length),
                          {file, static_cast<int>(at), static_cast<int>(at + lexeme.length)},
                          lexeme.kind,
                          next.starts_line,
                          next.follows_space});
        at += lexeme.length;
        if (lexeme.kind != Token::Kind::comment) next = {};
        next.follows_space = lexeme.kind == Token::Kind::comment;
    }
    return tokens;
}

std::string unescaped(std::string_view literal) {
    const std::size_t quote = literal.find_first_of("\"'");
    const std::string_view inside = literal.substr(quote + 1, literal.size() - quote - 2);
    if (quote > 0 && literal[quote - 1] == 'R') {
        const std::size_t mark = std::min(inside.find('('), inside.size()) + 1;
        return inside.size() < 2 * mark ? "" : std::string{inside.substr(mark, inside.size() - 2 * mark)};
    }
    constexpr std::string_view letters = "ntrabfv0";
    constexpr std::string_view meanings{"\n\t\r\a\b\f\v\0", 8};
    std::string text;
    for (std::size_t at = 0; at < inside.size(); ++at) {
        if (inside[at] != '\\' || ++at == inside.size()) {
            text += inside.substr(at, 1);
        } else if (inside[at] == 'x' || inside[at] == 'u') {
            const std::string_view digits = inside.substr(at + 1, 4);
            unsigned point = '?';
            at +=
                std::from_chars(digits.data(), digits.data() + digits.size(), point, 16).ptr - digits.data();
            append_utf8(text, point);
        } else {
            const std::size_t known = letters.find(inside[at]);
            text += known == std::string_view::npos ? inside[at] : meanings[known];
        }
    }
    return text;
}

bool is_identifier(std::string_view text) {
    return !text.empty() && !is_digit(text[0]) && std::ranges::all_of(text, is_word_letter) &&
           !is_keyword(text);
}

bool is_keyword(std::string_view word) {
    static const std::unordered_set<std::string_view> keywords{
        "auto",      "bool",     "break",   "case",      "char",   "class",    "const",    "constexpr",
        "continue",  "default",  "delete",  "do",        "double", "else",     "enum",     "explicit",
        "extern",    "false",    "float",   "for",       "friend", "goto",     "if",       "inline",
        "int",       "long",     "mutable", "namespace", "new",    "nullptr",  "operator", "private",
        "protected", "public",   "return",  "short",     "signed", "sizeof",   "static",   "struct",
        "switch",    "template", "this",    "throw",     "true",   "try",      "typedef",  "typename",
        "union",     "unsigned", "using",   "virtual",   "void",   "volatile", "while"};
    return keywords.contains(word);
}

bool looks_like_a_macro(std::string_view word) {
    const std::string_view first = word.substr(0, word.find('_'));
    const bool is_capitals =
        std::ranges::none_of(first, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    return is_capitals && size_of(first) >= 2 && (first.size() < word.size() || size_of(word) > 4);
}

}  // namespace replab::code

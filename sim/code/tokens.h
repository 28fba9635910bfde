#pragma once

#include <string_view>
#include <vector>

#include "sim/code/source.h"

namespace replab::code {

// '>' always stands alone, since it may close a template. The parser joins it up again.
struct Token {
    enum class Kind : std::uint8_t { word, number, string, character, symbol, comment, broken, end };

    [[nodiscard]] bool is(std::string_view spelling) const { return text == spelling; }
    [[nodiscard]] bool is_word() const { return kind == Kind::word; }

    std::string_view text{};
    Span span{};
    Kind kind = Kind::end;
    bool starts_line = false;
    bool follows_space = false;
};
using Tokens = std::vector<Token>;

// It never fails: a string or a comment that does not end is a broken token.
Tokens tokens_of(std::string_view text, int file);

// What a string or a character literal stands for, as UTF-8.
std::string unescaped(std::string_view literal);
bool is_identifier(std::string_view text);
bool is_keyword(std::string_view word);
// In capitals, as a macro's name is.
bool looks_like_a_macro(std::string_view word);

}  // namespace replab::code

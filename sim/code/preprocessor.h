#pragma once

#include <deque>
#include <span>
#include <unordered_map>

#include "sim/code/tokens.h"

namespace replab::code {

// Conditions and macros. #include does nothing, since all files are read together, and so a macro holds from
// its #define on, in later files too. Macros keep views of their files' text, which has to outlive them.
class Preprocessor {
public:
    // Without comments and directives, and with a token of Kind::end last.
    Tokens run(std::string_view text, int file, Notes& notes);

private:
    struct Macro {
        bool takes_arguments = false;
        std::vector<std::string_view> parameters{};
        Tokens body{};
    };
    struct Branch {
        Span opened{};
        bool is_active = false;
        bool is_settled = false;  // no later branch can be taken
    };
    using Line = std::span<const Token>;

    void obey(Line directive, Notes& notes);
    void branch(Line directive, Notes& notes);
    void define(Line directive);
    bool holds(Line directive);
    void expand(Line input, Tokens& output);
    Tokens substituted(const Macro& macro, const std::vector<Tokens>& arguments, const Token& use);
    std::string_view keep(std::string text) { return made_.emplace_back(std::move(text)); }
    [[nodiscard]] bool is_active() const { return branches_.empty() || branches_.back().is_active; }

    std::unordered_map<std::string_view, Macro> macros_;
    std::deque<std::string> made_;  // by # and ##
    std::vector<Branch> branches_;
    std::vector<std::string_view> expanding_;
    std::size_t work_ = 0;  // in tokens
};

}  // namespace replab::code

#include "sim/code/preprocessor.h"

#include <fmt/format.h>

#include <algorithm>

#include "sim/base/ids.h"
#include "sim/code/constant.h"
#include "sim/code/parser.h"

namespace replab::code {

namespace {

// Up to the bracket that closes the one at `at`, which is left there. Empty if none does.
std::vector<Tokens> macro_arguments(std::span<const Token> input, std::size_t& at) {
    std::vector<Tokens> arguments(1);
    for (int depth = 0; ++at < input.size();) {
        const Token& token = input[at];
        if (depth == 0 && token.is(")")) return arguments;
        depth += int{token.is("(")} - int{token.is(")")};
        depth == 0 && token.is(",") ? void(arguments.emplace_back()) : arguments.back().push_back(token);
    }
    return {};
}

}  // namespace

Tokens Preprocessor::run(std::string_view text, int file, Notes& notes) {
    Tokens input = tokens_of(text, file);
    std::erase_if(input, [](const Token& token) { return token.kind == Token::Kind::comment; });
    const auto is_directive = [](const Token& token) { return token.starts_line && token.is("#"); };
    Tokens output;
    output.reserve(input.size() + 1);
    try {
        for (auto at = input.begin(); at != input.end();) {
            const auto end = is_directive(*at)
                                 ? std::ranges::find(at + 1, input.end(), true, &Token::starts_line)
                                 : std::find_if(at, input.end(), is_directive);
            if (is_directive(*at)) {
                obey({at, end}, notes);
            } else if (is_active()) {
                expand({at, end}, output);
            } else {
                notes.push_back({Note::Kind::not_run,
                                 {file, at->span.begin, (end - 1)->span.end},
                                 "its #if is false in a packaged game"});
            }
            at = end;
        }
    } catch (const Note& limit) {
        notes.push_back(limit);
        output.clear();
        branches_.clear();
        expanding_.clear();
    }
    if (!branches_.empty())
        notes.push_back({Note::Kind::error, branches_.back().opened, "expected an #endif for this #if"});
    branches_.clear();
    const int end = output.empty() ? 0 : output.back().span.end;
    output.push_back({.span = {file, end, end}, .starts_line = true});
    return output;
}

void Preprocessor::obey(Line directive, Notes& notes) {
    if (directive.size() < 2) return;
    const std::string_view verb = directive[1].text;
    if (verb.starts_with("if") || verb.starts_with("el") || verb == "endif") return branch(directive, notes);
    if (!is_active() || directive.size() < 3) return;
    if (verb == "define") define(directive);
    if (verb == "undef") macros_.erase(directive[2].text);
}

void Preprocessor::branch(Line directive, Notes& notes) {
    const Token& verb = directive[1];
    if (verb.text.starts_with("if")) branches_.push_back({verb.span, false, !is_active()});
    if (branches_.empty())
        return notes.push_back({Note::Kind::error, verb.span, fmt::format("this #{} has no #if", verb.text)});
    if (verb.is("endif")) return branches_.pop_back();
    Branch& current = branches_.back();
    current.is_active = !current.is_settled && (verb.is("else") || holds(directive));
    current.is_settled = current.is_settled || current.is_active;
}

void Preprocessor::define(Line directive) {
    Macro macro{.takes_arguments =
                    directive.size() > 3 && directive[3].is("(") && !directive[3].follows_space};
    std::size_t at = 3;
    if (macro.takes_arguments) {
        for (const Tokens& parameter : macro_arguments(directive, at)) {
            if (!parameter.empty())
                macro.parameters.push_back(parameter[0].is("...") ? "__VA_ARGS__" : parameter[0].text);
        }
        at = std::min(at + 1, directive.size());
    }
    macro.body.assign(directive.begin() + static_cast<std::ptrdiff_t>(at), directive.end());
    macros_[directive[2].text] = std::move(macro);
}

// As in C++, a name that is not defined counts as 0.
bool Preprocessor::holds(Line directive) {
    if (directive.size() < 3) return false;
    if (directive[1].text.ends_with("def"))
        return macros_.contains(directive[2].text) != directive[1].text.ends_with("ndef");
    Tokens condition;
    bool is_tested = false;
    for (Token token : directive.subspan(2)) {
        if (token.is_word() && std::exchange(is_tested, token.is("defined")))
            token = {macros_.contains(token.text) ? "1" : "0", token.span, Token::Kind::number};
        if (!token.is("defined")) condition.push_back(token);
    }
    Tokens expanded;
    expand(condition, expanded);
    expanded.push_back({.span = directive.back().span});
    Notes ignored;
    return constant_of(Parser{expanded, ignored}.lone_expression(), [](const std::string& /*name*/) {
               return 0;
           }).value_or(0) != 0;
}

void Preprocessor::expand(Line input, Tokens& output) {
    if (input.empty()) return;
    work_ += input.size();
    if (work_ > max_tokens || size_of(expanding_) > max_nesting)
        throw Note{Note::Kind::error, input[0].span,
                   fmt::format("the code is over the limit of {} tokens, or its macros nest over {} deep",
                               count_text(max_tokens), max_nesting)};
    for (std::size_t at = 0; at < input.size(); ++at) {
        Token use = input[at];
        const auto macro = use.is_word() ? macros_.find(use.text) : macros_.end();
        const bool has_bracket = at + 1 < input.size() && input[at + 1].is("(");
        if (macro == macros_.end() || std::ranges::count(expanding_, use.text) > 0 ||
            (macro->second.takes_arguments && !has_bracket)) {
            output.push_back(use);
            continue;
        }
        std::vector<Tokens> arguments;
        if (macro->second.takes_arguments) arguments = macro_arguments(input, ++at);
        if (at == input.size())
            throw Note{Note::Kind::error, use.span, fmt::format("expected ')' to close {}", use.text)};
        use.span.end = std::max(use.span.end, input[at].span.end);
        expanding_.emplace_back();
        const Tokens body = substituted(macro->second, arguments, use);
        expanding_.back() = use.text;
        expand(body, output);
        expanding_.pop_back();
    }
}

// Every token takes the span of the whole use, which is all that there is to point at.
Tokens Preprocessor::substituted(const Macro& macro, const std::vector<Tokens>& arguments, const Token& use) {
    Tokens result;
    for (std::size_t at = 0; at < macro.body.size(); ++at) {
        const Token& token = macro.body[at];
        if (token.is("#") || token.is("##")) continue;
        const auto index = static_cast<std::size_t>(std::ranges::find(macro.parameters, token.text) -
                                                    macro.parameters.begin());
        Tokens given = index == macro.parameters.size() ? Tokens{token} : Tokens{};
        const std::size_t end =
            std::min(token.is("__VA_ARGS__") ? arguments.size() : index + 1, arguments.size());
        for (std::size_t each = index; index < macro.parameters.size() && each < end; ++each) {
            if (each > index) given.push_back({",", {}, Token::Kind::symbol});
            expand(arguments[each], given);
        }
        const std::string_view before = at > 0 ? macro.body[at - 1].text : "";
        if (before == "#") {
            std::string text;
            for (const Token& each : given) text += each.text;
            given = {{keep(fmt::format("R\"#({})#\"", text)), {}, Token::Kind::string}};
        } else if (before == "##" && !result.empty() && result.back().is(",")) {
            if (given.empty()) result.pop_back();
        } else if (before == "##" && !result.empty() && !given.empty() && result.back().is_word()) {
            result.back().text = keep(fmt::format("{:.200}{:.200}", result.back().text, given[0].text));
            given.erase(given.begin());
        }
        result.insert(result.end(), given.begin(), given.end());
    }
    for (Token& token : result) {
        token.span = use.span;
        token.starts_line = use.starts_line && &token == result.data();
    }
    return result;
}

}  // namespace replab::code

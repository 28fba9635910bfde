#include "sim/blueprint/splice.h"

#include <algorithm>

#include "sim/base/ids.h"
#include "sim/blueprint/graph.h"

namespace replab::code {

std::vector<std::string> texts_after(const Program& program, Splices splices) {
    std::vector<std::string> texts;
    for (Source& source : program.own_sources()) texts.push_back(std::move(source.text));
    std::ranges::stable_sort(splices, {}, [](const Splice& each) {
        return std::pair{each.span.begin, each.span.end};
    });
    std::vector<int> untouched(texts.size(), std::numeric_limits<int>::max());
    for (auto each = splices.rbegin(); each != splices.rend(); ++each) {
        const int file = each->span.file - engine_files;
        if (file < 0 || file >= size_of(texts)) continue;
        const int end = std::min(each->span.end, std::exchange(untouched[file], each->span.begin));
        texts[file].replace(each->span.begin, std::max(0, end - each->span.begin), each->text);
    }
    return texts;
}

Splice removal_of(const Sources& sources, Span span) {
    const std::string& text = sources[span.file].text;
    const int indent = size_of(indent_at(sources, span));
    const std::size_t after = std::min(text.find_first_not_of(" \t", span.end), text.size());
    const bool starts_line = span.begin == indent || text[span.begin - indent - 1] == '\n';
    if (!starts_line || (after < text.size() && text[after] != '\n'))
        return {{span.file, span.begin, static_cast<int>(after)}};
    return {{span.file, span.begin - indent, static_cast<int>(std::min(after + 1, text.size()))}};
}

std::string shifted(const std::string& text, const std::string& from, const std::string& to) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        result += text[at];
        if (text[at] != '\n' || at + 1 == text.size() || text[at + 1] == '\n' ||
            text.compare(at + 1, from.size(), from) != 0)
            continue;
        result += to;
        at += from.size();
    }
    return result;
}

Splice appended(const Sources& sources, const Syntax& block, Span owner, const std::string& statement) {
    const std::string outer = indent_at(sources, owner);
    const std::string indent =
        outer + (sources.text_of(block.span).find('\t') != std::string_view::npos ? "\t" : "    ");
    const int brace = block.span.end - 1;
    const int end = static_cast<int>(sources[block.span.file].text.find_last_not_of(" \t\n", brace - 1)) + 1;
    return {{block.span.file, end, brace}, shifted("\n" + statement, "", indent) + "\n" + outer};
}

}  // namespace replab::code

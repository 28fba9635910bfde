#include "sim/lesson/lesson_code.h"

#include <algorithm>

#include "sim/base/ids.h"

namespace replab {

CodeEdit CodeEdit::between(int file, std::string_view before, std::string_view after) {
    const auto is_inside_a_character = [](std::string_view text, std::size_t at) {
        return at < text.size() && static_cast<unsigned char>(text[at]) / 64 == 2;
    };
    auto begin = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    while (begin > 0 && (is_inside_a_character(before, begin) || is_inside_a_character(after, begin)))
        --begin;
    before.remove_prefix(begin);
    after.remove_prefix(begin);
    auto tail = static_cast<std::size_t>(
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin());
    while (tail > 0 && is_inside_a_character(after, after.size() - tail)) --tail;
    return {file, static_cast<int>(begin), static_cast<int>(before.size() - tail),
            std::string{after.substr(0, after.size() - tail)}};
}

bool CodeEdit::fits(const std::vector<CodeFile>& files) const {
    return file >= 0 && file < size_of(files) && begin >= 0 && removed >= 0 &&
           begin <= size_of(files[file].text) - removed;
}

CodeSupply CodeSupply::of(std::vector<CodeFile> files, std::vector<CodeEdit> edits) {
    return {[files = std::move(files)](const std::string& name) -> Result<std::string> {
                const auto found = std::ranges::find(files, name, &CodeFile::name);
                if (found == files.end()) return Diagnostic{"it was not saved with the lesson"};
                return found->text;
            },
            std::move(edits)};
}

}  // namespace replab

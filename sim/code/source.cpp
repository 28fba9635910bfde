#include "sim/code/source.h"

#include <fmt/format.h>

#include <algorithm>

#include "sim/base/ids.h"

namespace replab::code {

int Sources::add(Source source) {
    std::vector<int>& starts = line_starts_.emplace_back(1, 0);
    for (int at = 0; at < size_of(source.text); ++at) {
        if (source.text[at] == '\n') starts.push_back(at + 1);
    }
    files_.push_back(std::move(source));
    return size() - 1;
}

std::string_view Sources::text_of(Span span) const {
    return std::string_view{files_[span.file].text}.substr(span.begin, std::max(0, span.end - span.begin));
}

int Sources::row_of(Span span) const {
    const std::vector<int>& starts = line_starts_[span.file];
    return static_cast<int>(std::ranges::upper_bound(starts, span.begin) - starts.begin()) - 1;
}

Diagnostic Sources::locate(Span span, std::string message) const {
    const Source& source = files_[span.file];
    const int row = row_of(span);
    const auto characters =
        std::ranges::count_if(text_of({span.file, line_starts_[span.file][row], span.begin}),
                              [](unsigned char byte) { return byte / 64 != 2; });
    return {std::move(message), source.name, source.first_line + row,
            source.has_columns ? static_cast<int>(characters) + 1 : 0};
}

Diagnostic Sources::locate(const Note& note) const {
    if (note.kind == Note::Kind::error) return locate(note.span, note.text);
    return locate(note.span, (note.kind == Note::Kind::warning ? "warning: " : "not run: ") + note.text);
}

std::string Sources::line_text(Span span) const {
    const Source& source = files_[span.file];
    return fmt::format("{}:{}", source.name.substr(source.name.find_last_of("/\\") + 1),
                       source.first_line + row_of(span));
}

}  // namespace replab::code

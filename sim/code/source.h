#pragma once

#include <string>
#include <vector>

#include "sim/base/result.h"

namespace replab::code {

// Limits on what is read. Each keeps a hostile or mistaken file from taking the stack or the memory.
inline constexpr std::size_t max_code_bytes = 8'000'000;
inline constexpr std::size_t max_tokens = 3'000'000;  // after macros are expanded
inline constexpr int max_nesting = 128;               // of brackets, statements and operators
inline constexpr int max_errors = 50;                 // later ones mostly follow from these

struct Source {
    std::string name;  // of the file that holds it
    std::string text;
    int first_line = 1;       // above 1 for code that stands inside a lesson file
    bool has_columns = true;  // false where it starts in the middle of a line

    friend bool operator==(const Source&, const Source&) = default;
};

// Bytes of one source.
struct Span {
    int file = 0;
    int begin = 0;
    int end = 0;

    [[nodiscard]] bool contains(Span inner) const {
        return file == inner.file && begin <= inner.begin && inner.end <= end;
    }
    friend bool operator==(Span, Span) = default;
};

struct Note {
    enum class Kind : std::uint8_t { error, warning, not_run };

    Kind kind = Kind::error;
    Span span{};
    std::string text{};
};
using Notes = std::vector<Note>;

class Sources {
public:
    int add(Source source);

    [[nodiscard]] const Source& operator[](int file) const { return files_[file]; }
    [[nodiscard]] int size() const { return static_cast<int>(files_.size()); }
    [[nodiscard]] std::string_view text_of(Span span) const;
    // From 0, within its source.
    [[nodiscard]] int row_of(Span span) const;
    [[nodiscard]] Diagnostic locate(Span span, std::string message) const;
    // With "warning: " or "not run: " before its text.
    [[nodiscard]] Diagnostic locate(const Note& note) const;
    // "Chest.cpp:12"
    [[nodiscard]] std::string line_text(Span span) const;

private:
    std::vector<Source> files_;
    std::vector<std::vector<int>> line_starts_;
};

}  // namespace replab::code

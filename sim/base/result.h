#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "sim/base/text.h"

namespace replab {

// What is wrong with some input, and what would be right.
struct Diagnostic {
    std::string message;
    std::string source{};  // a file or a flag; empty until a caller that knows it fills it in
    int line = 0;          // from 1; 0 where there is none
    int column = 0;

    [[nodiscard]] std::string text() const {
        if (source.empty()) return message;
        return source + (line > 0 ? ":" + std::to_string(line) : "") +
               (column > 0 ? ":" + std::to_string(column) : "") + ": " + message;
    }
};

using Diagnostics = std::vector<Diagnostic>;

// A value, or at least one reason why there is none.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::move(value)) {}
    Result(Diagnostic error) : state_(Diagnostics{std::move(error)}) {}
    Result(Diagnostics errors) : state_(std::move(errors)) {}

    explicit operator bool() const { return state_.index() == 0; }
    T& operator*() { return std::get<0>(state_); }
    const T& operator*() const { return std::get<0>(state_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    // None where there is a value.
    [[nodiscard]] const Diagnostics& errors() const {
        static const Diagnostics none;
        return *this ? none : std::get<1>(state_);
    }
    [[nodiscard]] const std::string& message() const { return std::get<1>(state_).front().message; }

private:
    std::variant<T, Diagnostics> state_;
};

// One diagnostic a line.
inline std::string text_of(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) add_to_list(text, diagnostic.text(), "\n");
    return text;
}

}  // namespace replab

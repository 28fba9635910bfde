#include "sim/runtime/library/format.h"

#include <fmt/printf.h>

namespace replab::code {

std::string formatted(const Invocation& call) {
    const std::string& format = call.text(size_of(call.function.parameters) - 1);
    const Cell* value = call.frame.cells + call.function.cells;
    std::string text;
    for (std::size_t at = 0; at < format.size() && text.size() <= max_string_bytes; ++at) {
        if (format[at] != '%') {
            text += format[at];
            continue;
        }
        const std::size_t end = format.find_first_not_of("0123456789.+- #lhz", at + 1);
        std::string place = format.substr(at, end + 1 - at);
        const bool is_long = std::erase(place, 'l') + std::erase(place, 'z') > 0;
        std::erase(place, 'h');
        if (place.size() > 7) place = {'%', place.back()};  // a width that large would only fill the memory
        at = end;
        try {
            switch (place.back()) {
                case '%': text += '%'; continue;
                case 's': text += fmt::sprintf(place, call.run.heap.string(*value, call.run.program)); break;
                case 'c':
                    text += value->whole > 0 && value->whole < 128 ? static_cast<char>(value->whole) : '?';
                    break;
                case 'd':
                case 'i':
                    text +=
                        fmt::sprintf(place, is_long ? value->whole : static_cast<std::int32_t>(value->whole));
                    break;
                case 'u':
                case 'x':
                case 'X':
                    text += fmt::sprintf(place, static_cast<std::uint64_t>(
                                                    is_long ? value->whole : value->whole & 0xFFFFFFFF));
                    break;
                default: text += fmt::sprintf(place, value->real());
            }
        } catch (const fmt::format_error&) {
            text += place;
        }
        ++value;
    }
    return text;
}

}  // namespace replab::code

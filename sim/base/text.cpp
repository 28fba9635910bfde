#include "sim/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <sstream>
#include <utility>
#include <vector>

namespace replab {
namespace {

constexpr std::size_t longest_quote = 80;

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t swapped = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, swapped}));
        }
    }
    return row.back();
}

// A bare "latency" for "net.latency" is as near as a slip of one letter.
std::size_t slips_between(std::string_view typed, std::string_view word) {
    const std::string wanted = lowercase(typed.substr(0, longest_quote));
    const std::string lower = lowercase(word);
    return lower.ends_with("." + wanted) ? 1 : edit_distance(wanted, lower);
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowercase(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

bool same_word(std::string_view a, std::string_view b) {
    return lowercase(a) == lowercase(b);
}

// By a stream, since libc++ has no from_chars for doubles.
std::optional<double> number_in(std::string_view text) {
    if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
    std::istringstream stream{std::string{text}};
    stream.imbue(std::locale::classic());
    double value = 0;
    return stream >> value && stream.eof() ? std::optional{value} : std::nullopt;
}

std::string number_text(double value, int max_decimals) {
    std::string text = fmt::format("{:.{}f}", value, max_decimals);
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.')) text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::string count_text(std::int64_t count) {
    return fmt::format("{}", fmt::group_digits(count));
}

std::string short_number_text(double value) {
    const double size = std::abs(value);
    if (size >= 1e6) return number_text(value / 1e6, size < 1e7 ? 2 : 1) + " M";
    if (size >= 1e4) return number_text(value / 1e3, size < 1e5 ? 1 : 0) + " k";
    if (size >= 10) return number_text(value, size < 100 ? 1 : 0);
    return number_text(value, size < 1 ? 3 : 2);
}

std::vector<std::string_view> split_at(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; end != std::string_view::npos;
         text.remove_prefix(std::min(end + 1, text.size()))) {
        end = text.find(separator);
        parts.push_back(trimmed(text.substr(0, end)));
    }
    return parts;
}

std::string in_quotes(std::string_view text) {
    if (text.size() <= longest_quote) return fmt::format("'{}'", text);
    std::size_t cut = longest_quote;
    while (cut > 0 && (static_cast<unsigned char>(text[cut]) & 0xC0U) == 0x80U) --cut;  // inside a character
    return fmt::format("'{}…'", text.substr(0, cut));
}

void add_to_list(std::string& list, std::string_view item, std::string_view separator) {
    list.append(list.empty() ? "" : separator).append(item);
}

std::string one_of(std::span<const std::string> words) {
    std::string text;
    for (const std::string& word : words) add_to_list(text, word, &word == &words.back() ? " or " : ", ");
    return text;
}

bool is_slip_for(std::string_view typed, std::string_view word) {
    return slips_between(typed, word) <= 2;
}

const std::string& nearest_word(std::string_view typed, std::span<const std::string> known) {
    return *std::ranges::min_element(known, {},
                                     [&](const std::string& word) { return slips_between(typed, word); });
}

std::string suggestion(std::string_view typed, std::span<const std::string> known,
                       std::string_view fallback) {
    if (!known.empty()) {
        const std::string& nearest = nearest_word(typed, known);
        const std::size_t forgivable = std::max<std::size_t>(2, std::min(typed.size(), longest_quote) / 3);
        if (slips_between(typed, nearest) <= forgivable) return fmt::format("; did you mean '{}'?", nearest);
    }
    return fmt::format("; {}", fallback);
}

}  // namespace replab

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Small text helpers. None depends on the locale.
namespace replab {

std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
bool same_word(std::string_view a, std::string_view b);

// The whole text as a finite number.
std::optional<double> number_in(std::string_view text);

// Without trailing zeros or an exponent.
std::string number_text(double value, int max_decimals = 6);

// "19,200"
std::string count_text(std::int64_t count);

// To about three figures: "0.125", "48", "12.5 k", "3.1 M".
std::string short_number_text(double value);

// Each part without the blanks around it.
std::vector<std::string_view> split_at(std::string_view text, char separator);

// In quotes, cut short if it would swamp a message.
std::string in_quotes(std::string_view text);

// Puts the separator first, unless the list is empty.
void add_to_list(std::string& list, std::string_view item, std::string_view separator = ", ");

// "a, b or c"
std::string one_of(std::span<const std::string> words);

// Whether a letter or two would turn one into the other.
bool is_slip_for(std::string_view typed, std::string_view word);

// `known` is not empty.
const std::string& nearest_word(std::string_view typed, std::span<const std::string> known);

// "; did you mean 'x'?" when a known word is close, and otherwise "; " and the fallback.
std::string suggestion(std::string_view typed, std::span<const std::string> known, std::string_view fallback);

}  // namespace replab

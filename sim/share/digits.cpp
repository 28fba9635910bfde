#include "sim/share/digits.h"

#include "sim/base/text.h"

namespace replab::share {
namespace {

constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int base = 32;
constexpr int check_radix = 1021;
constexpr int check_digit = 733;
constexpr std::size_t shortest_code = 6;
constexpr std::size_t longest_code = 2000;
constexpr std::size_t short_code = 20;  // hyphens never take a code past this
constexpr std::size_t group = 4;

// Added to each letter by its place from the end, so that no code is a row of zeroes to be counted.
int shift_at(std::size_t place) {
    return static_cast<int>((13 * place + 7) % base);
}

std::string grouped(const std::string& letters) {
    std::string text;
    for (std::size_t at = 0; at < letters.size(); at += group)
        add_to_list(text, letters.substr(at, group), "-");
    return letters.size() <= short_code && text.size() > short_code ? letters : text;
}

}  // namespace

DigitWriter::DigitWriter() {
    put(check_digit, check_radix);
}

void DigitWriter::put_open(int number, int radix) {
    for (; number >= radix - 1; number -= radix - 1) put(radix - 1, radix);
    put(number, radix);
}

std::string DigitWriter::text(std::uint64_t last) const {
    std::vector<int> letters;  // the lowest first
    for (; last > 0; last /= base) letters.push_back(static_cast<int>(last % base));
    for (auto digit = digits_.rbegin(); digit != digits_.rend(); ++digit) {
        int carry = digit->first;
        for (int& letter : letters) {
            carry += letter * digit->second;
            letter = carry % base;
            carry /= base;
        }
        for (; carry > 0; carry /= base) letters.push_back(carry % base);
    }
    letters.resize(std::max(shortest_code, letters.size() + letters.size() % 2));
    std::string text;
    for (std::size_t place = letters.size(); place-- > 0;)
        text += alphabet[(letters[place] + shift_at(place)) % base];
    return grouped(text);
}

std::optional<DigitReader> DigitReader::of(std::string_view text) {
    if (text.size() > longest_code) return std::nullopt;
    const std::string small_letters = lowercase(alphabet);
    DigitReader reader;
    for (const char typed : lowercase(trimmed(text))) {
        if (typed == '-' || typed == ' ') continue;
        const std::size_t letter = small_letters.find(typed == 'o'                   ? '0'
                                                      : typed == 'i' || typed == 'l' ? '1'
                                                                                     : typed);
        if (letter == std::string::npos) return std::nullopt;
        reader.letters_.push_back(static_cast<int>(letter));
    }
    const std::size_t length = reader.letters_.size();
    for (std::size_t at = 0; at < length; ++at)
        reader.letters_[at] = (reader.letters_[at] + base - shift_at(length - 1 - at)) % base;
    if (length < shortest_code || length % 2 != 0 || reader.take(check_radix) != check_digit)
        return std::nullopt;
    return reader;
}

int DigitReader::take(int radix) {
    int remainder = 0;
    for (int& letter : letters_) {
        remainder = remainder * base + letter;
        letter = remainder / radix;
        remainder %= radix;
    }
    return remainder;
}

int DigitReader::take_open(int radix) {
    for (int number = 0;; number += radix - 1) {
        if (const int digit = take(radix); digit < radix - 1) return number + digit;
    }
}

std::optional<std::uint64_t> DigitReader::last() const {
    std::uint64_t number = 0;
    for (const int letter : letters_) {
        if (number > UINT32_MAX) return std::nullopt;
        number = number * base + letter;
    }
    return number;
}

}  // namespace replab::share

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A share code is one large number in Crockford's base 32. Each of its fields is a digit with a radix of its
// own, so that no bit is wasted. The lowest digit is a check: with a prime radix it catches any wrong letter
// and any two neighbours swapped. The length is even, which catches a letter that is left out or doubled.
namespace replab::share {

class DigitWriter {
public:
    DigitWriter();

    void put(int digit, int radix) { digits_.emplace_back(digit, radix); }
    // Any number from 0. The highest digit means that more follows.
    void put_open(int number, int radix);
    // `last` needs no radix, and so takes only the room that it fills.
    [[nodiscard]] std::string text(std::uint64_t last) const;

private:
    std::vector<std::pair<int, int>> digits_;
};

class DigitReader {
public:
    // Case, hyphens and spaces do not matter. Empty if it fails the check.
    static std::optional<DigitReader> of(std::string_view text);

    int take(int radix);
    int take_open(int radix);
    // Empty if it is absurdly large.
    [[nodiscard]] std::optional<std::uint64_t> last() const;

private:
    std::vector<int> letters_;  // the highest first
};

}  // namespace replab::share

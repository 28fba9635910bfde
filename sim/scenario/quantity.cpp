#include "sim/scenario/quantity.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "sim/base/ids.h"
#include "sim/base/text.h"

namespace replab {
namespace {

// A ratio, not a factor: 3 ÷ 100 is the double nearest to 0.03, and 3 × 0.01 need not be.
struct Suffix {
    Unit unit;
    std::string_view text;
    double times = 1;
    double over = 1;
};

constexpr std::array suffixes{
    Suffix{Unit::count, ""},
    Suffix{Unit::number, ""},
    Suffix{Unit::rate, ""},
    Suffix{Unit::rate, "/s"},
    Suffix{Unit::rate, "hz"},
    Suffix{Unit::rate, "fps"},
    Suffix{Unit::time, "us", 1, 1e6},
    Suffix{Unit::time, "ms", 1, 1000},
    Suffix{Unit::time, "msec", 1, 1000},
    Suffix{Unit::time, "s"},
    Suffix{Unit::time, "sec"},
    Suffix{Unit::time, "min", 60},
    Suffix{Unit::time, "h", 3600},
    Suffix{Unit::fraction, "%", 1, 100},
    Suffix{Unit::bandwidth, "b/s"},
    Suffix{Unit::bandwidth, "kb/s", 1e3},
    Suffix{Unit::bandwidth, "mb/s", 1e6},
    Suffix{Unit::bandwidth, "kbit/s", 1e3, 8},
    Suffix{Unit::bandwidth, "mbit/s", 1e6, 8},
    Suffix{Unit::bandwidth, "kbps", 1e3, 8},
    Suffix{Unit::bandwidth, "mbps", 1e6, 8},
    Suffix{Unit::distance, "cm"},
    Suffix{Unit::distance, "uu"},
    Suffix{Unit::distance, "m", 100},
    Suffix{Unit::distance, "km", 1e5},
};

std::string_view example_of(const Field& field) {
    switch (field.unit) {
        case Unit::time:
            return field.min >= 1 ? "a time such as 90s or 8min" : "a time such as 100ms or 0.1s";
        case Unit::fraction: return "a percentage such as 5%";
        case Unit::bandwidth: return "a rate such as 100kB/s or 800kbit/s";
        case Unit::distance: return "a distance such as 50m or 120cm";
        case Unit::count: return "a whole number";
        default: return "a number";
    }
}

// Word processors and French keyboards put these between a number and its unit.
std::string without_spaces(std::string_view text) {
    std::string bare{text};
    for (const std::string_view space : {" ", "\t", "\u00A0", "\u202F"}) {
        for (auto at = bare.find(space); at != std::string::npos; at = bare.find(space, at)) {
            bare.erase(at, space.size());
        }
    }
    return bare;
}

Result<double> parse_word(const Field& field, std::string_view text) {
    if (field.unit == Unit::toggle) {
        const std::string word = lowercase(text);
        if (word == "true" || word == "on" || word == "yes" || word == "1") return 1.0;
        if (word == "false" || word == "off" || word == "no" || word == "0") return 0.0;
    }
    for (const std::span<const std::string_view> names : {field.choices, field.unreal_choices}) {
        const auto choice = std::ranges::find_if(names, [&](auto name) { return same_word(name, text); });
        if (choice != names.end()) return static_cast<double>(choice - names.begin());
    }
    return Diagnostic{fmt::format("{} is not a choice; write {}", in_quotes(text), range_text(field))};
}

Result<double> parse_amount(const Field& field, std::string_view text) {
    const Unit unit = field.unit;
    const auto refuse = [&](std::string_view cause) {
        return Diagnostic{fmt::format("{} {}; write {}", in_quotes(text), cause, example_of(field))};
    };
    const std::size_t last_digit = text.find_last_of("0123456789.");
    if (last_digit == std::string_view::npos) return refuse("is not a number");
    std::string digits{text.substr(0, last_digit + 1)};
    const std::string suffix = without_spaces(text.substr(last_digit + 1));

    if (const std::size_t comma = digits.find(','); comma != std::string::npos) {
        if (digits.size() - comma == 4 && !digits.starts_with("0,")) {
            return refuse("could hold a decimal comma or a thousands separator");
        }
        digits[comma] = '.';
    }
    const std::optional<double> number = number_in(digits);
    if (!number) return refuse("is not a number");
    if (*number == 0 && suffix.empty()) return 0.0;
    const std::string lower = lowercase(suffix);
    const bool is_unclear = suffix.ends_with("b/s") || (lower.ends_with("bps") && !suffix.ends_with("bps"));
    if (unit == Unit::bandwidth && is_unclear) return refuse("could mean bits or bytes");

    for (const Suffix& known : suffixes) {
        if (known.unit == unit && known.text == lower) return *number * known.times / known.over;
    }
    return refuse(suffix.empty() ? "needs a unit" : "has a unit that does not fit");
}

}  // namespace

Result<double> parse_quantity(const Field& field, std::string_view text) {
    text = trimmed(text);
    if (field.unit == Unit::toggle || field.unit == Unit::choice) return parse_word(field, text);
    if (!field.zero_means.empty() && same_word(text, field.zero_means)) return 0.0;

    Result<double> value = parse_amount(field, text);
    if (!value || (*value == 0 && !field.zero_means.empty())) return value;
    if (field.unit == Unit::count && *value != std::floor(*value)) {
        return Diagnostic{
            fmt::format("{} is not a whole number; write {}", in_quotes(text), range_text(field))};
    }
    if (*value < field.min || *value > field.max) {
        return Diagnostic{fmt::format("{} is out of range; write {}", in_quotes(text), range_text(field))};
    }
    return value;
}

bool accepts(const Field& field, double value) {
    if (value == 0 && !field.zero_means.empty()) return true;
    const double most = field.unit == Unit::choice ? size_of(field.choices) - 1 : field.max;
    return value >= field.min && value <= most && (field.unit > Unit::count || value == std::floor(value));
}

std::string quantity_text(const Field& field, double value) {
    if (value == 0 && !field.zero_means.empty()) return std::string{field.zero_means};
    const double size = std::abs(value);
    switch (field.unit) {
        case Unit::toggle: return value != 0 ? "true" : "false";
        case Unit::choice: return std::string{field.choices[static_cast<std::size_t>(value)]};
        case Unit::rate: return number_text(value) + " / s";
        case Unit::time: return size < 1 ? number_text(value * 1000) + " ms" : number_text(value) + " s";
        case Unit::fraction: return number_text(value * 100) + " %";
        case Unit::bandwidth:
            return size < 1e6 ? number_text(value / 1e3) + " kB/s" : number_text(value / 1e6) + " MB/s";
        case Unit::distance:
            if (size >= 1e5) return number_text(value / 1e5) + " km";
            return size < 100 ? number_text(value) + " cm" : number_text(value / 100) + " m";
        default: return number_text(value);
    }
}

std::string caption_text(const Field& field, double value) {
    if (field.key != "reliable") return quantity_text(field, value);
    return value != 0 ? "Reliable" : "Unreliable";
}

std::string flag_text(const Field& field, double value) {
    return without_spaces(field.unit == Unit::rate ? number_text(value) : quantity_text(field, value));
}

std::string range_text(const Field& field) {
    if (field.unit == Unit::toggle) return "true or false";
    if (field.unit == Unit::choice) {
        return one_of(std::vector<std::string>{field.choices.begin(), field.choices.end()});
    }
    Field plain = field;
    plain.zero_means = {};
    const std::string range = quantity_text(plain, field.min) + " to " + quantity_text(plain, field.max);
    return field.zero_means.empty() ? range : fmt::format("{}, or {}", range, field.zero_means);
}

std::string span_text(Time span) {
    return span < 1s ? fmt::format("{} ms", (span + 500us) / 1ms) : number_text(seconds(span), 1) + " s";
}

std::string moment_text(Time time) {
    return fmt::format("{:.2f} s", seconds(time));
}

}  // namespace replab

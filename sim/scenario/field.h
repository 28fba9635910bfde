#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

#include "sim/base/units.h"

namespace replab {

// Every setting's value is a double: seconds, a 0..1 fraction, bytes a second, centimetres,
// 0 or 1 for a toggle, or the index of a choice.
enum class Unit : std::uint8_t { toggle, choice, count, number, rate, time, fraction, bandwidth, distance };

// How sure we are that the engine behaves as a setting says.
enum class Confidence : std::uint8_t { not_a_claim, documented, reported, assumed };

struct ConfidenceMark {
    std::string_view letter;
    std::string_view word;
    std::string_view meaning;
};

constexpr ConfidenceMark mark_of(Confidence confidence) {
    constexpr std::array marks{ConfidenceMark{}, ConfidenceMark{"D", "documented", "documented"},
                               ConfidenceMark{"R", "reported", "reported by one source"},
                               ConfidenceMark{"A", "simplified", "our assumption"}};
    return marks.at(static_cast<std::size_t>(confidence));
}

// The Unreal code that a setting stands for. A line that starts with words and a bar is there for those
// choices only.
struct Snippet {
    std::string_view title{};
    std::string_view choices{};  // a line of code for each, which names none of them right or wrong
    std::string_view lines{};
};

struct Field {
    std::string_view key;
    std::string_view label;
    Unit unit = Unit::toggle;
    double min = 0;
    double max = 1;
    std::span<const std::string_view> choices{};
    std::span<const std::string_view> unreal_choices{};  // the engine's words for them, which read as well
    std::string_view zero_means{};  // a word that reads and prints in place of 0, such as "off"
    std::string_view help{};
    std::string_view unreal_name{};
    Confidence confidence = Confidence::not_a_claim;
    Snippet snippet{};
};

// One row of a table: a field and the member that holds it.
template <class Owner>
struct Row {
    Field field;
    double (*get)(const Owner&);
    void (*set)(Owner&, double);
};

template <class Owner>
using Table = std::span<const Row<Owner>>;

template <class T>
double to_setting(T value) {
    if constexpr (std::is_same_v<T, Time>) {
        return seconds(value);
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<int>(value);
    } else {
        return static_cast<double>(value);
    }
}

template <class T>
T from_setting(double value) {
    if constexpr (std::is_same_v<T, Time>) {
        return from_seconds(value);
    } else if constexpr (std::is_same_v<T, double>) {
        return value;
    } else {
        return static_cast<T>(static_cast<int>(value));
    }
}

template <class Pointer>
struct MemberTraits;

template <class OwnerType, class ValueType>
struct MemberTraits<ValueType OwnerType::*> {
    using Owner = OwnerType;
    using Value = ValueType;
};

template <auto member>
constexpr auto row(Field field) {
    using Owner = typename MemberTraits<decltype(member)>::Owner;
    using Value = typename MemberTraits<decltype(member)>::Value;
    return Row<Owner>{field, [](const Owner& owner) { return to_setting(owner.*member); },
                      [](Owner& owner, double value) { owner.*member = from_setting<Value>(value); }};
}

}  // namespace replab

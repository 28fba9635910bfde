#pragma once

#include <bit>
#include <memory>
#include <string>
#include <vector>

#include "sim/values/encode.h"
#include "sim/values/type.h"

namespace replab {

// A value of any Type, as it travels.
struct Datum {
    static Datum of(double real) { return {std::bit_cast<std::int64_t>(real)}; }
    [[nodiscard]] double real() const { return std::bit_cast<double>(whole); }
    friend bool operator==(const Datum&, const Datum&) = default;

    // An integer, a real's bits, a pointer's id, a fast array's key, or the id and key of one of its items.
    std::int64_t whole = 0;
    std::string text{};          // a string, or the name of what a pointer names
    std::vector<Datum> parts{};  // a struct's members, or an array's elements
};

struct WireFormat {
    VectorFormat vectors = VectorFormat::ue5;
    std::optional<ValueType> positions{};  // stands in for the type of each position
};

// The type of the first release that holds the same values, or else ValueType::datum.
ValueType value_type_of(const Type& type);
// All zero.
Datum blank_of(const Type& type);
// Leaves it as its receiver will see it, and gives the bits that it takes.
int encode(const Type& type, Datum& datum, WireFormat format);
// What the rest of the simulator compares and charts: a vector, or a number and a hash. An array's number is
// its length.
Value summary_of(const Type& type, const Datum& datum);
// The inverse, for a type that is not ValueType::datum.
Datum datum_of(const Type& type, const Value& value);
// Cut short where it is long.
std::string datum_text(const Type& type, const Datum& datum);

}  // namespace replab

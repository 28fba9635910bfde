#include "sim/values/datum.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "sim/base/digest.h"
#include "sim/base/ids.h"
#include "sim/base/text.h"

namespace replab {

namespace {

using TypeKind = Type::Kind;

constexpr int length_bits = 16;
constexpr int reference_bits = 32;
constexpr std::size_t longest_text = 120;

// The codecs take only finite numbers.
Vec3 vector_in(const Datum& datum) {
    const auto component = [&](int axis) {
        const double number = datum.parts[axis].real();
        return std::isnan(number) ? 0 : std::clamp(number, -1e15, 1e15);
    };
    return {component(0), component(1), component(2)};
}

Datum vector_datum(const Vec3& vector) {
    return {.parts = {Datum::of(vector.x), Datum::of(vector.y), Datum::of(vector.z)}};
}

// An enum takes only the bits that its largest value needs.
int integer_bits(const Type& type) {
    std::uint64_t largest = 1;
    for (const Enumerator& each : type.enumerators)
        largest = std::max<std::uint64_t>(largest, each.value + 1);
    return type.is_enum ? std::min<int>(type.bits, static_cast<int>(std::bit_width(largest))) : type.bits;
}

// A length, the characters and a terminator. One character beyond ASCII makes them all two bytes.
int text_bits(const std::string& text) {
    const auto characters = std::ranges::count_if(text, [](unsigned char byte) { return byte / 64 != 2; });
    const bool is_wide = std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0x80; });
    return 32 + (text.empty() ? 0 : static_cast<int>(characters + 1) * (is_wide ? 16 : 8));
}

std::uint64_t hash_of(const Type& type, const Datum& datum) {
    Digest digest;
    digest.add(type.is(TypeKind::structure) && type.fast_items < 0 ? 0 : datum.whole, datum.parts.size());
    for (const unsigned char letter : datum.text) digest.add(letter);
    for (int at = 0; at < size_of(datum.parts); ++at) {
        const Type& part = type.is(TypeKind::array) ? *type.element : *type.members[at].type;
        if (at != type.fast_items) {
            digest.add(hash_of(part, datum.parts[at]));
            continue;
        }
        std::uint64_t in_any_order = 0;
        for (const Datum& item : datum.parts[at].parts) in_any_order += hash_of(*part.element, item);
        digest.add(in_any_order);
    }
    return digest.value();
}

double number_of(const Type& type, const Datum& datum) {
    if (type.is(TypeKind::real))
        return std::isnan(datum.real()) ? 0 : std::clamp(datum.real(), -1e300, 1e300);
    if (type.is_whole_number()) return static_cast<double>(datum.whole);
    if (type.is(TypeKind::text)) return size_of(datum.text);
    if (type.is(TypeKind::array)) return size_of(datum.parts);
    if (type.fast_items >= 0) return size_of(datum.parts[type.fast_items].parts);
    const auto first = std::ranges::find(type.members, true, &Member::is_sent);
    if (first != type.members.end())
        return number_of(*first->type, datum.parts[first - type.members.begin()]);
    return datum.whole != 0 ? 1 : 0;
}

std::string parts_text(const Type& type, const Datum& datum) {
    std::string text;
    for (int at = 0; at < size_of(datum.parts); ++at) {
        if (text.size() > longest_text) return fmt::format("{}, … {} in all", text, datum.parts.size());
        if (type.is(TypeKind::array)) {
            add_to_list(text, datum_text(*type.element, datum.parts[at]));
        } else if (const Member& member = type.members[at]; member.is_sent) {
            add_to_list(text, member.name + " " + datum_text(*member.type, datum.parts[at]));
        }
    }
    return text;
}

}  // namespace

ValueType value_type_of(const Type& type) {
    if (type.vector) return *type.vector;
    if (type.is(TypeKind::boolean)) return ValueType::boolean;
    if (type.is(TypeKind::real) && type.bits == 32) return ValueType::float32;
    if (!type.is(TypeKind::integer) || type.is_enum) return ValueType::datum;
    if (type.bits == 8 && !type.is_signed) return ValueType::uint8;
    return type.bits == 32 && type.is_signed ? ValueType::int32 : ValueType::datum;
}

Datum blank_of(const Type& type) {
    Datum blank;
    for (const Member& member : type.members) blank.parts.push_back(blank_of(*member.type));
    return blank;
}

int encode(const Type& type, Datum& datum, WireFormat format) {
    if (type.vector) {
        const bool is_position = *type.vector < ValueType::net_quantize_normal;
        Encoded encoded;
        datum = vector_datum(add_vector(encoded, vector_in(datum),
                                        is_position ? format.positions.value_or(*type.vector) : *type.vector,
                                        format.vectors));
        return encoded.bits;
    }
    int bits = 0;
    switch (type.kind) {
        case TypeKind::boolean: return 1;
        case TypeKind::integer:
            bits = integer_bits(type);
            if (bits < type.bits) datum.whole &= (std::int64_t{1} << bits) - 1;
            return bits;
        case TypeKind::real: return type.bits;
        case TypeKind::text: return text_bits(datum.text);
        case TypeKind::array:
            for (Datum& element : datum.parts) bits += encode(*type.element, element, format);
            return length_bits + bits;
        case TypeKind::structure:
            for (int at = 0; at < size_of(type.members); ++at) {
                if (type.members[at].is_sent) bits += encode(*type.members[at].type, datum.parts[at], format);
            }
            return bits;
        default: return reference_bits;
    }
}

Value summary_of(const Type& type, const Datum& datum) {
    if (type.vector) return {.vector = vector_in(datum)};
    if (value_type_of(type) != ValueType::datum) return {.number = number_of(type, datum)};
    return {.number = number_of(type, datum), .tag = static_cast<std::int64_t>(hash_of(type, datum))};
}

Datum datum_of(const Type& type, const Value& value) {
    if (type.vector) return vector_datum(value.vector);
    const double number = encode(value_type_of(type), value, VectorFormat::ue5).value.number;
    return type.is(TypeKind::real) ? Datum::of(number) : Datum{static_cast<std::int64_t>(number)};
}

std::string datum_text(const Type& type, const Datum& datum) {
    if (type.vector) return value_text(*type.vector, {.vector = vector_in(datum)});
    const auto named = std::ranges::find(type.enumerators, datum.whole, &Enumerator::value);
    switch (type.kind) {
        case TypeKind::boolean: return datum.whole != 0 ? "true" : "false";
        case TypeKind::integer:
            if (named != type.enumerators.end()) return named->name;
            return type.is_signed ? std::to_string(datum.whole)
                                  : std::to_string(static_cast<std::uint64_t>(datum.whole));
        case TypeKind::real: return std::isfinite(datum.real()) ? number_text(datum.real(), 3) : "not finite";
        case TypeKind::text: return in_quotes(datum.text);
        case TypeKind::pointer:
        case TypeKind::class_reference: return datum.text.empty() ? "null" : datum.text;
        case TypeKind::array: return "[" + parts_text(type, datum) + "]";
        case TypeKind::structure:
            if (type.fast_items < 0) return "{" + parts_text(type, datum) + "}";
            return datum_text(*type.members[type.fast_items].type, datum.parts[type.fast_items]);
        default: return "unknown";
    }
}

}  // namespace replab

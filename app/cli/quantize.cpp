#include "sim/values/quantize.h"

#include <fmt/core.h>

#include "app/cli/flags.h"
#include "sim/base/text.h"
#include "sim/scenario/quantity.h"

namespace replab::cli {
namespace {

constexpr std::array<std::string_view, 2> format_names{"ue4", "ue5"};
constexpr Field format_field{.key = "format", .label = "", .unit = Unit::choice, .choices = format_names};
constexpr Field type_field{.key = "TYPE",
                           .label = "",
                           .unit = Unit::choice,
                           .choices = std::span{value_type_names}.first(vector_type_count + 1)};

// "NetQuantize10" will do for "FVector_NetQuantize10".
Result<ValueType> read_type(const std::string& text) {
    for (const std::string prefix : {"", "FVector_", "F"}) {
        if (const Result<double> type = parse_quantity(type_field, prefix + text))
            return from_setting<ValueType>(*type);
    }
    return Diagnostic{parse_quantity(type_field, text).message(), "TYPE"};
}

Result<Vec3> read_vector(const std::vector<std::string>& components) {
    if (components.size() != 3)
        return Diagnostic{fmt::format("a vector has three components, not {}", components.size()), "X Y Z"};
    std::vector<double> numbers;
    for (const std::string& text : components) {
        const std::optional<double> number = number_in(text);
        if (!number)
            return Diagnostic{in_quotes(text) + " is not a number; write centimetres, as in -987.654",
                              "X Y Z"};
        numbers.push_back(*number);
    }
    return Vec3{numbers[0], numbers[1], numbers[2]};
}

}  // namespace

int quantize(const std::string& type, const std::vector<std::string>& components, const Flag& format,
             bool json) {
    const Result<ValueType> vector_type = read_type(type);
    if (!vector_type) return refuse(vector_type.errors());
    const Result<Vec3> sent = read_vector(components);
    if (!sent) return refuse(sent.errors());
    const Result<double> wire = read_flag(format_field, format, to_setting(VectorFormat::ue5));
    if (!wire) return refuse(wire.errors());

    BitStream stream;
    const auto [x, y, z] = send_vector(stream, *sent, *vector_type, from_setting<VectorFormat>(*wire));
    if (json) {
        fmt::print("{{\"bits\": {}, \"hex\": \"{}\", \"decoded\": [{}, {}, {}]}}\n", stream.size(),
                   stream.hex(), x, y, z);
    } else {
        fmt::print(
            "{} in the {} format\nsent      {} {} {}\nreceived  {} {} {}\nbits      {}\nhex       {}\n",
            name_of(*vector_type), quantity_text(format_field, *wire), sent->x, sent->y, sent->z, x, y, z,
            stream.size(), stream.hex());
    }
    return exit_ok;
}

}  // namespace replab::cli

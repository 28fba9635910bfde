#include "sim/values/quantize.h"

#include <map>
#include <sstream>

#include "sim/base/text.h"
#include "tests/support/generated.h"
#include "tests/support/played.h"

namespace replab {
namespace {

using CsvRow = std::map<std::string, std::string>;

std::vector<CsvRow> rows_of(const std::string& csv) {
    std::istringstream lines{csv};
    std::vector<std::string> columns;
    std::vector<CsvRow> rows;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream text{line};
        std::vector<std::string> cells;
        for (std::string cell; std::getline(text, cell, ',');) cells.emplace_back(trimmed(cell));
        if (columns.empty()) {
            columns = cells;
            continue;
        }
        cells.resize(columns.size());
        CsvRow& row = rows.emplace_back();
        for (std::size_t at = 0; at < columns.size(); ++at) row[columns[at]] = cells[at];
    }
    return rows;
}

Vec3 vector_in(const CsvRow& row, const std::string& prefix) {
    const auto part = [&](const char* axis) { return number_in(row.at(prefix + axis)).value_or(0); };
    return {part("x"), part("y"), part("z")};
}

Vec3 send(BitStream& stream, const CsvRow& row, const Vec3& vector) {
    const std::string& type = row.at("type");
    const VectorFormat format = row.at("format") == "ue4" ? VectorFormat::ue4 : VectorFormat::ue5;
    if (type == "NormalComponent") return {send_normal_component(stream, vector.x)};
    if (type == "RotatorByte") return send_rotator(stream, vector, byte_rotator_bits);
    if (type == "RotatorShort") return send_vector(stream, vector, ValueType::rotator, format);
    if (type == "PackedVector") return send_packed(stream, vector, {1, 24}, format);
    const auto* const name =
        std::ranges::find(value_type_names, type == "FVector" ? type : "FVector_" + type);
    REQUIRE(name != value_type_names.end());
    return send_vector(stream, vector, static_cast<ValueType>(name - value_type_names.begin()), format);
}

void check_row(const CsvRow& row, const std::string& input) {
    CAPTURE(row.at("format"), row.at("type"), row.at("hex_lsb_first"));
    BitStream stream;
    const Vec3 received = send(stream, row, vector_in(row, input));
    const Vec3 expected = vector_in(row, "out_");
    CHECK(std::to_string(stream.size()) == row.at("bit_count"));
    CHECK(stream.hex() == row.at("hex_lsb_first"));
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z})
        CHECK(received.*axis == Approx(expected.*axis).epsilon(1e-12));
}

TEST_CASE("the codecs match a separate implementation, bit for bit") {
    const std::vector<CsvRow> rows = rows_of(project_file("tests/data/netquantize-computed.csv"));
    REQUIRE(rows.size() == 74);
    for (const CsvRow& row : rows) check_row(row, "in_");
}

TEST_CASE("a quantized vector is off by at most half a step, and sending it again changes nothing") {
    for_generated(500, [] {
        const int precision = any_of(0, 2);
        const auto type = static_cast<ValueType>(static_cast<int>(ValueType::net_quantize) + precision);
        const auto component = [] { return any_of(-2'000'000'000, 2'000'000'000) / 997.0; };
        const Vec3 sent{component(), component(), component()};
        BitStream first;
        BitStream second;
        const Vec3 received = send_vector(first, sent, type, VectorFormat::ue5);
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            RC_ASSERT(std::abs(received.*axis - sent.*axis) <= 0.500001 / std::pow(10, precision));
        }
        RC_ASSERT(send_vector(second, received, type, VectorFormat::ue5) == received);
    });
}

}  // namespace
}  // namespace replab

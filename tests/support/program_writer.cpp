#include "tests/support/program_writer.h"

#include <fmt/format.h>

#include <array>

namespace replab {

namespace {

constexpr auto whole_types = std::to_array<std::string_view>(
    {"int32", "int32", "uint32", "int64", "uint64", "uint8", "int8", "int16", "uint16", "bool"});
constexpr auto real_types = std::to_array<std::string_view>({"float", "double"});

bool is_real_type(std::string_view type) {
    return type == "float" || type == "double";
}

}  // namespace

std::string ProgramWriter::literal(bool is_real) {
    constexpr auto wholes =
        std::to_array<std::string_view>({"0", "1", "2", "3", "7", "100", "255", "0xFFFFFFFF", "2147483647",
                                         "3000000000", "5u", "9LL", "true", "'a'", "017"});
    constexpr auto reals =
        std::to_array<std::string_view>({"0.1f", "0.1", "2.5f", "1e3", "3.f", ".75", "16777217.0"});
    return std::string{is_real ? one_of(reals) : one_of(wholes)};
}

std::string ProgramWriter::variable(bool is_real) {
    std::vector<std::string> names;
    for (const Local& local : locals_) {
        if (is_real_type(local.type) == is_real) names.push_back(local.name);
    }
    return names.empty() ? literal(is_real) : one_of(names);
}

// Operators are left bare where that is safe, so that their precedence is tested too.
std::string ProgramWriter::whole(int depth) {
    constexpr auto signs = std::to_array<std::string_view>(
        {"+", "-", "*", "&", "|", "^", "<", "<=", ">", ">=", "==", "!=", "&&", "||", "+", "*"});
    if (depth <= 0) return dice_.below(3) == 0 ? literal(false) : variable(false);
    const std::string left = whole(depth - 1);
    const std::string right = whole(depth - 1);
    const std::string_view sign = one_of(signs);
    const std::string_view type = one_of(whole_types);
    const std::string other = real(depth - 1);
    switch (dice_.below(11)) {
        case 0: return fmt::format("({}) {} ((({}) & 15) + 1)", left, dice_.below(2) == 0 ? "/" : "%", right);
        case 1: return fmt::format("(({}) {} (({}) & 15))", left, dice_.below(2) == 0 ? "<<" : ">>", right);
        case 2: return fmt::format("{}({})", one_of(std::array{"-", "~", "!", "+"}), left);
        case 3:
            return fmt::format(
                fmt::runtime(one_of(std::array{"({0})({1})", "static_cast<{0}>({1})", "{0}({1})"})), type,
                left);
        case 4: return fmt::format("({} ? {} : {})", left, right, variable(false));
        case 5: return fmt::format("(({}) {} ({}))", other, one_of(std::array{"<", ">=", "=="}), left);
        case 6: return fmt::format("({0}Tame({1}))", prefix_, other);
        case 7:
            return functions_ == 0
                       ? left
                       : fmt::format("{}F{}({}, {})", prefix_, dice_.below(functions_), left, other);
        default: return fmt::format("{} {} {}", left, sign, right);
    }
}

// Kept finite, since C++ leaves the rest open.
std::string ProgramWriter::real(int depth) {
    if (depth <= 0) return dice_.below(3) == 0 ? literal(true) : variable(true);
    const std::string left = real(depth - 1);
    const std::string right = dice_.below(2) == 0 ? real(0) : "(int16)(" + whole(depth - 1) + ")";
    const std::string_view type = one_of(real_types);
    switch (dice_.below(5)) {
        case 0: return fmt::format("({}) / {}", left, literal(true));
        case 1:
            return fmt::format("({})({})", type,
                               dice_.below(2) == 0 ? left : "(int32)(" + whole(depth - 1) + ")");
        case 2: return fmt::format("-({})", left);
        default:
            return fmt::format("{}Fold(({}) {} {})", prefix_, left, one_of(std::array{"+", "-", "*"}), right);
    }
}

std::string ProgramWriter::statement(int depth) {
    const Local target = one_of(locals_);
    const bool is_real = is_real_type(target.type);
    const std::string value = is_real ? real(2) : whole(3);
    const std::string name = fmt::format("v{}", ++names_);
    switch (dice_.below(depth > 0 ? 11 : 6)) {
        case 0:
            locals_.push_back({name, std::string{is_real ? one_of(real_types) : one_of(whole_types)}});
            return fmt::format("{} {} = {};\n", locals_.back().type, name, value);
        case 1:
            locals_.push_back({name, target.type});
            return fmt::format("{} {} = {};\n", dice_.below(2) == 0 ? "auto&" : "auto", name, target.name);
        case 2:
            return fmt::format(
                "{} {}= {};\n", target.name,
                is_real ? one_of(std::array{"+", "-"}) : one_of(std::array{"+", "-", "*", "^", "|", "&"}),
                value);
        case 3:
            if (target.type == "bool" || is_real)
                return "Copy = Pair; Copy.Bump(2); Pair.Inner.Low += Copy.Sum();\n";
            return fmt::format(fmt::runtime(one_of(std::array{"Copy.High += {0}++; Pair.High ^= Copy.High;\n",
                                                              "Copy.High = --{0}; Pair.High += Copy.High;\n",
                                                              "Pair.Bump({0});\n"})),
                               target.name);
        case 4:
            return loops_ > 0
                       ? fmt::format("if ({}) {};\n", whole(1), dice_.below(2) == 0 ? "break" : "continue")
                       : fmt::format("{}Mix(Total, Pair);\n", prefix_);
        case 5: return fmt::format("{} = {};\n", target.name, value);
        default: return compound_statement(depth);
    }
}

std::string ProgramWriter::compound_statement(int depth) {
    const int kind = dice_.below(5);
    const std::string test = whole(2);
    const std::string counter = fmt::format("i{}", ++names_);
    const int times = dice_.below(4);
    loops_ += kind < 3 ? 1 : 0;
    const std::string first = block(depth - 1);
    loops_ -= kind < 3 ? 1 : 0;
    if (kind == 0) return fmt::format("for (int32 {0} = 0; {0} < {1}; ++{0}) {2}", counter, times, first);
    if (kind == 1) return fmt::format("int32 {0} = {1}; while ({0}-- > 0) {2}", counter, times, first);
    if (kind == 2) return fmt::format("int32 {0} = 0; do {2} while (++{0} < {1});\n", counter, times, first);
    const std::string second = block(depth - 1);
    if (kind == 3) return fmt::format("if ({}) {} else {}", test, first, second);
    return fmt::format(
        "switch ((int32)({}) & 3) {{ case 0: {} case {}Two: Total += 7; break; default: {} case 3: ++Total; "
        "}}\n",
        test, first, prefix_, second);
}

std::string ProgramWriter::block(int depth) {
    const std::size_t outer = locals_.size();
    std::string text = "{\n";
    for (int left = 1 + dice_.below(4); left > 0; --left) text += statement(depth);
    locals_.resize(outer);
    return text + "}\n";
}

std::string ProgramWriter::prints() {
    std::string text;
    for (const Local& local : locals_) {
        text += fmt::format("UE_LOG(LogTemp, Log, TEXT(\"{}\"), ({}){});\n",
                            is_real_type(local.type) ? "%.17g" : "%lld",
                            is_real_type(local.type) ? "double" : "long long", local.name);
    }
    return text;
}

std::string ProgramWriter::program() {
    std::string text = fmt::format(R"(
        enum {0}Numbers {{ {0}One = 1, {0}Two }};
        struct {0}Inner {{ uint8 Low = 200; float Part = 0.5f; }};
        struct {0}Pair {{ {0}Inner Inner; int32 High = -3; void Bump(int32 By) {{ High += By; Inner.Low -= By; }} int64 Sum() const {{ return High + Inner.Low; }} }};
        static void {0}Mix(int64& Into, {0}Pair Pair) {{ Pair.Bump(1); Into = Into * 31 + Pair.Sum(); }}
        static int32 {0}Tame(double X) {{ return X > -1e9 && X < 1e9 ? X : 0; }}
        static float {0}Fold(float X) {{ return X > -1e9f && X < 1e9f ? X : 1.5f; }}
        static double {0}Fold(double X) {{ return X > -1e9 && X < 1e9 ? X : 0.3; }}
        )",
                                   prefix_);
    const auto body = [&](int depth, int count) {
        locals_ = {{"A", "int32"},
                   {"B", "double"},
                   {"Total", "int64"},
                   {"Pair.Inner.Part", "float"},
                   {"Pair.Inner.Low", "uint8"}};
        std::string statements =
            fmt::format("int64 Total = 1; {0}Pair Pair; {0}Pair Copy{{{{9, 2.f}}, 4}};\n", prefix_);
        for (int left = count; left > 0; --left) statements += statement(depth);
        return statements;
    };
    for (; functions_ < 2; ++functions_) {
        const std::string statements = body(1, 3);
        text += fmt::format("static int64 {}F{}(int32 A, double B) {{\n{}return Total + ({});\n}}\n", prefix_,
                            functions_, statements, whole(1));
    }
    const std::string statements = body(2, 14);
    return text + fmt::format("void {}Main() {{\nint32 A = 5; double B = 0.25;\n{}{}}}\n", prefix_,
                              statements, prints());
}

}  // namespace replab

#include <numbers>

#include "sim/base/random.h"
#include "sim/runtime/arithmetic.h"
#include "sim/runtime/engine.h"
#include "sim/runtime/library/engine_library.h"

namespace replab::code {

namespace {

constexpr double degrees_per_radian = 180 / std::numbers::pi;

// By series, since the last bit of libm's results differs between platforms.
double exponential(double x) {
    if (!(std::abs(x) < 700)) return x > 0 ? std::numeric_limits<double>::infinity() : 0;
    const double doublings = std::floor(x / std::numbers::ln2 + 0.5);
    const double rest = x - doublings * std::numbers::ln2;
    double sum = 1;
    for (int term = 16; term > 0; --term) sum = 1 + sum * rest / term;
    return std::ldexp(sum, static_cast<int>(doublings));
}

double logarithm(double x) {
    if (!(x > 0) || std::isinf(x)) return x == 0 ? -std::numeric_limits<double>::infinity() : std::sqrt(x);
    int exponent = 0;
    const double mantissa = std::frexp(x, &exponent);
    const double ratio = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int term = 39; term > 0; term -= 2) sum = 1.0 / term + sum * ratio * ratio;
    return 2 * ratio * sum + exponent * std::numbers::ln2;
}

double power(double base, double exponent) {
    if (exponent != std::floor(exponent) || std::abs(exponent) > 64)
        return exponential(exponent * logarithm(base));
    double product = 1;
    for (int left = static_cast<int>(std::abs(exponent)); left > 0; --left) product *= base;
    return exponent < 0 ? 1 / product : product;
}

Vec2 heading_at(double radians) {
    return std::abs(radians) < 1e12 ? heading_of(radians * degrees_per_radian) : Vec2{1, 0};
}

void arctangent(Invocation& call) {
    const double degrees = degrees_of({call.real(1), call.real(0)});
    call.give_real((degrees > 180 ? degrees - 360 : degrees) / degrees_per_radian);
}

void next_of_stream(Invocation& call) {
    Cell* const stream = call.place();
    stream[1].whole = (stream[1].whole & 0xFFFFFFFFFFFF) + 1;
    call.give_real(
        std::floor(draw(static_cast<Seed>(stream[0].whole), Purpose::code, stream[1].whole) * 0x1p24) /
        0x1p24);
}

constexpr auto math_rows = std::to_array<EngineFunction>({
    {"FMath", "T Abs(T A)", "Without its sign.", "return A < 0 ? -A : A;"},
    {"FMath", "T Sign(T A)", "", "return A > 0 ? 1 : (A < 0 ? -1 : 0);"},
    {"FMath", "T Min(T A, T B)", "The smaller.", "return A < B ? A : B;"},
    {"FMath", "T Max(T A, T B)", "The larger.", "return A > B ? A : B;"},
    {"FMath", "T Clamp(T X, T Min, T Max)", "Kept between the two.",
     "return X < Min ? Min : (X < Max ? X : Max);"},
    {"FMath", "T Square(T A)", "", "return A * A;"},
    {"FMath", "T Lerp(T A, T B, double Alpha)", "That share of the way from A to B.",
     "return (T)(A + (B - A) * Alpha);"},
    {"FMath", "bool IsNearlyEqual(double A, double B, double Tolerance = SMALL_NUMBER)", "",
     "return FMath::Abs(A - B) <= Tolerance;"},
    {"FMath", "bool IsNearlyZero(double Value, double Tolerance = SMALL_NUMBER)", "",
     "return FMath::Abs(Value) <= Tolerance;"},
    {"FMath", "int32 FloorToInt(double F)", "Rounded down.",
     [](Invocation& call) { call.give(whole_from(std::floor(call.real(0)), *call.function.result).whole); }},
    {"FMath", "int32 CeilToInt(double F)", "Rounded up.", "return -FMath::FloorToInt(-F);"},
    {"FMath", "int32 RoundToInt(double F)", "Rounded to the nearest.", "return FMath::FloorToInt(F + 0.5);"},
    {"FMath", "int32 TruncToInt(double F)", "", "return (int32)F;"},
    {"FMath", "float FInterpTo(float Current, float Target, float DeltaTime, float InterpSpeed)",
     "Eases toward the target.",
     "return InterpSpeed <= 0 ? Target : Current + (Target - Current) * FMath::Clamp(DeltaTime * "
     "InterpSpeed, 0.f, 1.f);"},
    {"FMath", "float FInterpConstantTo(float Current, float Target, float DeltaTime, float InterpSpeed)", "",
     "return Current + FMath::Clamp(Target - Current, -DeltaTime * InterpSpeed, DeltaTime * InterpSpeed);"},
    {"FMath", "float FRand()", "A number from 0 to 1. Each machine draws its own.",
     [](Invocation& call) { call.give_real(std::floor(call.engine.draw_random() * 0x1p24) / 0x1p24); }},
    {"FMath", "int32 Rand()", "", "return FMath::RandRange(0, 32767);"},
    {"FMath", "bool RandBool()", "", "return FMath::FRand() < 0.5f;"},
    {"FMath", "int32 RandRange(int32 Min, int32 Max)",
     "A whole number from Min to Max. Each machine draws its own.",
     "return Min + (int64)(FMath::FRand() * ((double)Max - Min + 1));"},
    {"FMath", "float RandRange(float Min, float Max)", "", "return FMath::FRandRange(Min, Max);"},
    {"FMath", "float FRandRange(float Min, float Max)", "", "return Min + (Max - Min) * FMath::FRand();"},
    {"FRandomStream", "FRandomStream::FRandomStream(int32 InSeed)",
     "The same seed gives the same numbers on every machine. They are not the engine's own.",
     "InitialSeed = InSeed;", "A"},
    {"FRandomStream", "void Initialize(int32 InSeed)", "Starts again from that seed.",
     "InitialSeed = InSeed; Draws = 0;"},
    {"FRandomStream", "void Reset()", "", "Draws = 0;"},
    {"FRandomStream", "float FRand() const", "Its next number, from 0 to 1.", next_of_stream},
    {"FRandomStream", "float GetFraction() const", "", "return FRand();"},
    {"FRandomStream", "int32 RandRange(int32 Min, int32 Max) const", "Its next whole number.",
     "return Min + (int64)(FRand() * ((double)Max - Min + 1));"},
    {"FRandomStream", "float FRandRange(float Min, float Max) const", "",
     "return Min + (Max - Min) * FRand();"},
    {"", "T MoveTemp(T Value)", "", "return Value;"},
    {"", "void Swap(T& A, T& B)", "", "T Held = A; A = B; B = Held;"},
    {"FMath", "float Sqrt(float Value)", "The square root.",
     [](Invocation& call) { call.give_real(std::sqrt(call.real(0))); }},
    {"FMath", "double Sqrt(double Value)", "",
     [](Invocation& call) { call.give_real(std::sqrt(call.real(0))); }},
    {"FMath", "float Sin(float Radians)", "The sine.",
     [](Invocation& call) { call.give_real(heading_at(call.real(0)).y); }},
    {"FMath", "double Sin(double Radians)", "",
     [](Invocation& call) { call.give_real(heading_at(call.real(0)).y); }},
    {"FMath", "float Cos(float Radians)", "The cosine.",
     [](Invocation& call) { call.give_real(heading_at(call.real(0)).x); }},
    {"FMath", "double Cos(double Radians)", "",
     [](Invocation& call) { call.give_real(heading_at(call.real(0)).x); }},
    {"FMath", "float Atan2(float Y, float X)", "The angle of a point, in radians.", arctangent},
    {"FMath", "double Atan2(double Y, double X)", "", arctangent},
    {"FMath", "float Pow(float A, float B)", "A to the power of B.",
     [](Invocation& call) { call.give_real(power(call.real(0), call.real(1))); }},
    {"FMath", "double Pow(double A, double B)", "",
     [](Invocation& call) { call.give_real(power(call.real(0), call.real(1))); }},
    {"FMath", "float Exp(float Value)", "",
     [](Invocation& call) { call.give_real(exponential(call.real(0))); }},
    {"FMath", "double Exp(double Value)", "",
     [](Invocation& call) { call.give_real(exponential(call.real(0))); }},
    {"FMath", "float Loge(float Value)", "",
     [](Invocation& call) { call.give_real(logarithm(call.real(0))); }},
    {"FMath", "double Loge(double Value)", "",
     [](Invocation& call) { call.give_real(logarithm(call.real(0))); }},
    {"FMath", "float Fmod(float X, float Y)", "What is left of X after dividing by Y.",
     [](Invocation& call) { call.give_real(call.real(1) == 0 ? 0 : std::fmod(call.real(0), call.real(1))); }},
    {"FMath", "double Fmod(double X, double Y)", "",
     [](Invocation& call) { call.give_real(call.real(1) == 0 ? 0 : std::fmod(call.real(0), call.real(1))); }},
    {"FMath", "float Floor(float F)", "", [](Invocation& call) { call.give_real(std::floor(call.real(0))); }},
    {"FMath", "double Floor(double F)", "",
     [](Invocation& call) { call.give_real(std::floor(call.real(0))); }},
    {"FMath", "float DegreesToRadians(float Degrees)", "",
     [](Invocation& call) { call.give_real(call.real(0) / degrees_per_radian); }},
    {"FMath", "double DegreesToRadians(double Degrees)", "",
     [](Invocation& call) { call.give_real(call.real(0) / degrees_per_radian); }},
    {"FMath", "float RadiansToDegrees(float Radians)", "",
     [](Invocation& call) { call.give_real(call.real(0) * degrees_per_radian); }},
    {"FMath", "double RadiansToDegrees(double Radians)", "",
     [](Invocation& call) { call.give_real(call.real(0) * degrees_per_radian); }},
});

}  // namespace

std::span<const EngineFunction> math_functions() {
    return math_rows;
}

}  // namespace replab::code

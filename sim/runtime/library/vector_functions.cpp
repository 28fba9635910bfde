#include "sim/runtime/arithmetic.h"
#include "sim/runtime/engine.h"
#include "sim/runtime/library/engine_library.h"

namespace replab::code {

namespace {

// These are native because a Tick is full of them. The second operand is a vector, or else a number.
template <class Combine>
void combine(Invocation& call) {
    const Cell* const left = call.place();
    const Cell* const right = call.at(0);
    const int step = call.function.parameters[0].type->cells > 1 ? 1 : 0;
    const Type& real = *call.function.result->members[0].type;
    for (std::ptrdiff_t axis = 0; axis < 3; ++axis)
        call.frame.cells[axis] = rounded(Combine{}(left[axis].real(), right[axis * step].real()), real);
}

constexpr auto vector_rows = std::to_array<EngineFunction>({
    {"FVector", "FVector operator+(FVector V) const",
     "Vectors add, subtract, multiply and divide, with each other and with numbers.", combine<std::plus<>>},
    {"FVector", "FVector operator-(FVector V) const", "", combine<std::minus<>>},
    {"FVector", "FVector operator*(FVector V) const", "", combine<std::multiplies<>>},
    {"FVector", "FVector operator*(double Scale) const", "", combine<std::multiplies<>>},
    {"FVector", "FVector operator/(double Scale) const", "", combine<std::divides<>>},
    {"FVector", "FVector operator-() const", "", "return *this * -1;"},
    {"", "FVector operator*(double Scale, FVector V)", "", "return V * Scale;"},
    {"FVector", "bool operator==(FVector V) const", "", "return X == V.X && Y == V.Y && Z == V.Z;"},
    {"FVector", "bool Equals(FVector V, double Tolerance = KINDA_SMALL_NUMBER) const",
     "Whether no component differs by more than that.", "return (*this - V).IsNearlyZero(Tolerance);"},
    {"FVector", "bool IsNearlyZero(double Tolerance = KINDA_SMALL_NUMBER) const", "",
     "return FMath::Abs(X) <= Tolerance && FMath::Abs(Y) <= Tolerance && FMath::Abs(Z) <= Tolerance;"},
    {"FVector", "bool IsZero() const", "", "return IsNearlyZero(0);"},
    {"FVector", "double Size() const", "Its length.", "return FMath::Sqrt(X * X + Y * Y + Z * Z);"},
    {"FVector", "double Length() const", "", "return Size();"},
    {"FVector", "double SizeSquared() const", "", "return X * X + Y * Y + Z * Z;"},
    {"FVector", "double Size2D() const", "", "return FMath::Sqrt(X * X + Y * Y);"},
    {"FVector", "FVector GetSafeNormal() const", "Its direction, or zero if it has none.",
     "return SizeSquared() < SMALL_NUMBER ? FVector() : *this / Size();"},
    {"FVector", "FVector GetSafeNormal2D() const", "", "return FVector(X, Y, 0).GetSafeNormal();"},
    {"FVector", "bool Normalize()", "", "*this = GetSafeNormal(); return !IsZero();"},
    {"FVector", "double Dot(FVector V) const", "", "return X * V.X + Y * V.Y + Z * V.Z;"},
    {"FVector", "FRotator Rotation() const", "The rotator that faces this way.",
     "return FRotator(FMath::RadiansToDegrees(FMath::Atan2(Z, Size2D())), "
     "FMath::RadiansToDegrees(FMath::Atan2(Y, X)), 0);"},
    {"FVector", "FString ToString() const", "As text.",
     "return FString::Printf(TEXT(\"X=%.3f Y=%.3f Z=%.3f\"), X, Y, Z);"},
    {"FVector", "static double Dist(FVector A, FVector B)", "The distance between them.",
     "return (A - B).Size();"},
    {"FVector", "static double Distance(FVector A, FVector B)", "", "return (A - B).Size();"},
    {"FVector", "static double Dist2D(FVector A, FVector B)", "", "return (A - B).Size2D();"},
    {"FVector", "static double DistSquared(FVector A, FVector B)", "", "return (A - B).SizeSquared();"},
    {"FVector", "static double DotProduct(FVector A, FVector B)", "The dot product.", "return A.Dot(B);"},
    {"FVector", "static FVector CrossProduct(FVector A, FVector B)", "",
     "return FVector(A.Y * B.Z - A.Z * B.Y, A.Z * B.X - A.X * B.Z, A.X * B.Y - A.Y * B.X);"},
    {"FMath", "FVector VInterpTo(FVector Current, FVector Target, float DeltaTime, float InterpSpeed)", "",
     "return InterpSpeed <= 0 ? Target : Current + (Target - Current) * FMath::Clamp(DeltaTime * "
     "InterpSpeed, 0.f, 1.f);"},
    {"FRotator", "FRotator operator+(FRotator R) const",
     "Rotators add and subtract, and multiply by a number.", combine<std::plus<>>},
    {"FRotator", "FRotator operator-(FRotator R) const", "", combine<std::minus<>>},
    {"FRotator", "FRotator operator*(double Scale) const", "", combine<std::multiplies<>>},
    {"FRotator", "bool operator==(FRotator R) const", "",
     "return Pitch == R.Pitch && Yaw == R.Yaw && Roll == R.Roll;"},
    {"FRotator", "bool Equals(FRotator R, double Tolerance = KINDA_SMALL_NUMBER) const", "",
     "FRotator D = (*this - R).GetNormalized(); return FVector(D.Pitch, D.Yaw, "
     "D.Roll).IsNearlyZero(Tolerance);"},
    {"FRotator", "static double NormalizeAxis(double Angle)", "",
     "return Angle + 360 * FMath::Floor((180 - Angle) / 360);"},
    {"FRotator", "FRotator GetNormalized() const", "",
     "return FRotator(NormalizeAxis(Pitch), NormalizeAxis(Yaw), NormalizeAxis(Roll));"},
    {"FRotator", "void Normalize()", "", "*this = GetNormalized();"},
    {"FRotator", "FVector Vector() const", "The direction that it faces.",
     "double Up = FMath::DegreesToRadians(Pitch); double Round = FMath::DegreesToRadians(Yaw); return "
     "FVector(FMath::Cos(Up) * FMath::Cos(Round), FMath::Cos(Up) * FMath::Sin(Round), FMath::Sin(Up));"},
    {"FRotator", "FString ToString() const", "",
     "return FString::Printf(TEXT(\"P=%f Y=%f R=%f\"), Pitch, Yaw, Roll);"},
    {"FTransform", "FTransform::FTransform(FVector InTranslation)",
     "A place, with or without a rotation before it. It has no scale here.", "Translation = InTranslation;",
     "A"},
    {"FTransform", "FTransform::FTransform(FRotator InRotation, FVector InTranslation)", "",
     "Rotation = InRotation; Translation = InTranslation;"},
    {"FTransform", "FVector GetLocation() const", "", "return Translation;"},
    {"FTransform", "void SetLocation(FVector Origin)", "", "Translation = Origin;"},
    {"FTransform", "FRotator Rotator() const", "", "return Rotation;"},
});

}  // namespace

std::span<const EngineFunction> vector_functions() {
    return vector_rows;
}

}  // namespace replab::code

#include "sim/runtime/engine.h"
#include "sim/runtime/library/engine_library.h"
#include "sim/runtime/library/format.h"

namespace replab::code {

namespace {

// FString, FName, FText and FGameplayTag share these. Like the engine's, they compare without regard to case.

const std::string& own_text(const Invocation& call) {
    const std::string& text = call.run.heap.string(*call.place(), call.run.program);
    call.run.spend(size_of(text) / 16);
    return text;
}

// The byte at which that character starts.
std::size_t byte_of(const std::string& text, std::int64_t character) {
    std::size_t at = 0;
    for (; at < text.size(); ++at) {
        if (static_cast<unsigned char>(text[at]) / 64 != 2 && character-- <= 0) break;
    }
    return at;
}

std::int64_t characters_in(std::string_view text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return byte / 64 != 2; });
}

void middle(Invocation& call) {
    const std::string& text = own_text(call);
    const std::size_t first = byte_of(text, call.whole(0));
    call.give_text(text.substr(first, std::max(first, byte_of(text, call.whole(0) + call.whole(1))) - first));
}

void find_text(Invocation& call) {
    const std::string text = lowercase(own_text(call));
    call.run.spend(static_cast<std::int64_t>(text.size() * call.text(0).size() / 256));
    const std::size_t at = text.find(lowercase(call.text(0)));
    call.give(at == std::string::npos ? -1 : characters_in(std::string_view{text}.substr(0, at)));
}

void to_upper(Invocation& call) {
    std::string text = own_text(call);
    for (char& letter : text)
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    call.give_text(text);
}

void sanitize_float(Invocation& call) {
    const std::string text = number_text(call.real(0));
    call.give_text(text.find_first_of(".n") == std::string::npos ? text + ".0" : text);
}

constexpr auto string_rows = std::to_array<EngineFunction>({
    {"FString", "static FString Printf(const TCHAR* Format, ...)", "Text from a printf format.",
     [](Invocation& call) { call.give_text(formatted(call)); }},
    {"FString", "static FString FromInt(int32 Number)", "A number as text.",
     [](Invocation& call) { call.give_text(std::to_string(call.whole(0))); }},
    {"FString", "static FString SanitizeFloat(double Number)", "", sanitize_float},
    {"FText", "FText FromString(FString String)", "", "return String;"},
    {"FString", "FString operator+(FString Other) const",
     "Strings join with + and +=, and compare with == and <, without regard to case.",
     [](Invocation& call) { call.give_text(own_text(call) + call.text(0)); }},
    {"FString", "bool operator==(FString Other) const", "",
     [](Invocation& call) { call.give(same_word(own_text(call), call.text(0)) ? 1 : 0); }},
    {"FString", "bool operator<(FString Other) const", "",
     [](Invocation& call) { call.give(lowercase(own_text(call)) < lowercase(call.text(0)) ? 1 : 0); }},
    {"FString", "bool Equals(FString Other) const", "The same as ==, but case counts.",
     [](Invocation& call) { call.give(own_text(call) == call.text(0) ? 1 : 0); }},
    {"FString", "int32 Len() const", "How many characters it has.",
     [](Invocation& call) { call.give(characters_in(own_text(call))); }},
    {"FString", "bool IsEmpty() const", "Whether it has none.", "return Len() == 0;"},
    {"FString", "bool IsNone() const", "", "return Len() == 0 || *this == \"None\";"},
    {"FString", "bool IsValid() const", "", "return Len() > 0;"},
    {"FString", "FString ToString() const", "A name as a string.", "return *this;"},
    {"FString", "void Empty()", "", "*this = \"\";"},
    {"FString", "void Reset()", "", "*this = \"\";"},
    {"FString", "void Append(FString Text)", "", "*this = *this + Text;"},
    {"FString", "void AppendInt(int32 Number)", "", "Append(FString::FromInt(Number));"},
    {"FString", "int32 Find(FString Text) const", "", find_text},
    {"FString", "bool Contains(FString Text) const", "Whether that is in it.", "return Find(Text) >= 0;"},
    {"FString", "bool StartsWith(FString Text) const", "", "return Left(Text.Len()) == Text;"},
    {"FString", "bool EndsWith(FString Text) const", "", "return Right(Text.Len()) == Text;"},
    {"FString", "FString Mid(int32 Start, int32 Count = MAX_int32) const",
     "A part of it. Left and Right are there too.", middle},
    {"FString", "FString Left(int32 Count) const", "", "return Mid(0, Count);"},
    {"FString", "FString Right(int32 Count) const", "", "return Mid(FMath::Max(0, Len() - Count));"},
    {"FString", "FString ToLower() const", "",
     [](Invocation& call) { call.give_text(lowercase(own_text(call))); }},
    {"FString", "FString ToUpper() const", "", to_upper},
});

}  // namespace

std::span<const EngineFunction> string_functions() {
    return string_rows;
}

}  // namespace replab::code

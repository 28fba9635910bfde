#pragma once

#include <span>

#include "sim/code/preprocessor.h"
#include "sim/code/syntax.h"

namespace replab::code {

struct Invocation;
using Native = void (*)(Invocation&);

// One of the engine's functions. The reference page, completion and the Blueprint palette come from these.
// In a signature, T is an array's element, a template's argument, or the common type of some numbers. An
// FWord is not evaluated, an FMethod is &AClass::Function, and an FPredicate is a lambda.
struct EngineFunction {
    // Written in the language itself.
    constexpr EngineFunction(std::string_view of, std::string_view declared, std::string_view does,
                             std::string_view code, std::string_view sureness = "D")
        : owner(of), signature(declared), help(does), mark(sureness), body(code) {}
    constexpr EngineFunction(std::string_view of, std::string_view declared, std::string_view does,
                             Native function, std::string_view sureness = "D")
        : owner(of), signature(declared), help(does), mark(sureness), native(function) {}

    std::string_view owner;  // its class or scope, if it has one
    std::string_view signature;
    std::string_view help;  // empty for an overload, or where the name says it all
    std::string_view mark;  // the confidence mark; empty for a helper, which Unreal does not have
    std::string_view body{};
    Native native = nullptr;
};

// The library's two texts are the first files of every program.
inline constexpr int engine_files = 2;

// The engine's classes and functions, parsed once.
class Library {
public:
    Library(std::string_view classes, std::vector<EngineFunction> functions);
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;

    std::vector<EngineFunction> rows;
    std::array<Source, engine_files> sources;
    Declarations declarations;  // its `functions` are the rows', in order
    Preprocessor preprocessor;
};

}  // namespace replab::code

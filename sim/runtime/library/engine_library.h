#pragma once

#include "sim/code/library.h"

namespace replab::code {

// The part of Unreal that a lesson's code can use. Names and signatures are from Epic's public documentation,
// and the implementations are RepLab's own.
const Library& engine_library();

// Its parts
std::string_view engine_classes();
std::span<const EngineFunction> actor_functions();
std::span<const EngineFunction> framework_functions();
std::span<const EngineFunction> system_functions();
std::span<const EngineFunction> math_functions();
std::span<const EngineFunction> vector_functions();
std::span<const EngineFunction> array_functions();
std::span<const EngineFunction> string_functions();

}  // namespace replab::code

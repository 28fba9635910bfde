#pragma once

#include <string>
#include <string_view>

#include "sim/base/result.h"
#include "sim/scenario/field.h"

namespace replab {

// Reads "100ms", "2,5 %", "True" or a choice's name. Out of range is an error, never a clamp.
Result<double> parse_quantity(const Field& field, std::string_view text);

bool accepts(const Field& field, double value);

// The spelling that people read; parse_quantity reads it back.
std::string quantity_text(const Field& field, double value);

// The same for a figure, where reliability goes by the engine's words and not as true or false.
std::string caption_text(const Field& field, double value);

// In one word, for a command line.
std::string flag_text(const Field& field, double value);

// "0 ms to 2 s", "true or false"
std::string range_text(const Field& field);

// "120 ms", "2.5 s"
std::string span_text(Time span);

// "4.37 s"
std::string moment_text(Time time);

}  // namespace replab

#pragma once

#include <string>

namespace replab {

// Every setting, metric and chart as Markdown, from the tables that the program itself reads.
std::string reference_text();

// The same for the engine's functions.
std::string functions_text();

}  // namespace replab

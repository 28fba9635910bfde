#pragma once

#include <string>
#include <vector>

// On Windows the program is a windowed one, which has no terminal unless it joins that of whoever started it.
namespace replab {

// Before anything is printed.
void join_terminal();

// The command line, in UTF-8.
std::vector<std::string> typed_words(std::vector<std::string> from_main);

// On standard error, or in a message box where nobody would see that.
void tell_of_failure(const std::string& text);

}  // namespace replab

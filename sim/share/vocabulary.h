#pragma once

#include <span>
#include <string_view>
#include <vector>

// The names that a share code stands for by their places. A code must keep its meaning, so a name is only
// ever added at the end of its list. A setting that is in none of them is spelled out, which is longer.
namespace replab::share {

using Names = std::vector<std::string_view>;

Names lesson_ids();
// Such as "rpc.OpenDoor", in that lesson.
Names declarations_of(std::string_view lesson);
// What can follow a declaration, by its first word.
Names keys_of(std::string_view declaration);

// There are four for good: each has a digit of its own.
Names usual_paths();
Names common_paths();
// What can follow "client.N."
Names client_paths();

}  // namespace replab::share

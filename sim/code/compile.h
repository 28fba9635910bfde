#pragma once

#include <memory>

#include "sim/code/program.h"

namespace replab::code {

// What a lesson adds to its code.
struct LessonScope {
    struct Actor {
        std::string name;
        std::string class_name;
    };

    std::vector<Actor> actors{};                      // each is a pointer, in a rule
    std::array<std::string, roles.size()> classes{};  // empty where it picks none
    std::vector<Source> snippets{};
};

// It always gives a program, which may be run only if it has no errors.
std::shared_ptr<const Program> compile(const Library& library, std::vector<Source> sources,
                                       const LessonScope& lesson = {});

// The lesson's classes that could take that role, leaving out those that another of them derives from.
std::vector<const Record*> candidates_for(const Program& program, const Role& role);

}  // namespace replab::code

#pragma once

#include "sim/code/program.h"

namespace replab {

// What replicates in some code, for `replab read`. A class lists only what it declares itself.
struct Survey {
    struct Property {
        std::string name;
        std::string type;
        std::string notify;     // empty if it has no OnRep
        std::string condition;  // as the setting's value: "none", "owner_only"
    };
    struct Rpc {
        std::string name;
        std::string kind;
        bool reliable = false;
    };
    struct Class {
        std::string name;
        std::string file;
        bool can_be_placed = false;
        std::vector<Property> properties{};
        std::vector<Rpc> rpcs{};
    };

    std::vector<Class> classes{};
    Diagnostics notes{};
};

Survey survey_of(const code::Program& program);

// The files that a class needs and then those that they mention, as far as a lesson file has room for.
std::vector<code::Source> sources_for(const code::Program& program, const code::Record& record);

// A lesson that places the class, or uses it in its role. `code` is its `code` or `sources` line.
std::string lesson_round(const code::Record& record, const std::string& code);

}  // namespace replab

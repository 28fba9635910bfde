#pragma once

#include "tests/support/played.h"

namespace replab {

// A lesson of that code and those tables, with two players who neither move nor fire, for five seconds.
inline std::string lesson_with_code(std::string_view code, std::string_view tables) {
    return "code = '''\n" + std::string{code} + "'''\n" + std::string{tables};
}

// A finished run of some code.
struct Coded : Played {
    Coded(std::string_view code, std::string_view tables, Settings settings = {})
        : Played(quiet_scenario_of(lesson_with_code(code, tables), std::move(settings))) {}

    // What that machine printed, where 0 is the server, with a bar between the prints.
    [[nodiscard]] std::string prints(int machine) const {
        std::string text;
        for (int at = 0; at < world.trace().prints().size(); ++at) {
            const Print& print = world.trace().prints()[at];
            if (client_number(print.machine) == machine) add_to_list(text, print.text, "|");
        }
        return text;
    }
};

// One [[actor]] named Thing, of the class AThing.
inline constexpr std::string_view one_thing = "[[actor]]\nname = 'Thing'\nclass = 'AThing'\n";

inline std::string rule_at(std::string_view time, std::string_view run, std::string_view by = "'server'") {
    return "[[rule]]\nat = '" + std::string{time} + "'\nby = " + std::string{by} + "\ndo = [{ run = '" +
           std::string{run} + "' }]\n";
}

// A replicated actor with these members.
inline std::string thing_with(std::string_view members, std::string_view constructor = "") {
    return "UCLASS()\nclass AThing : public AActor {\n    GENERATED_BODY()\npublic:\n    AThing() { "
           "bReplicates = true; " +
           std::string{constructor} + " }\n" + std::string{members} + "\n};\n";
}

}  // namespace replab

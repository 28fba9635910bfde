#include <fmt/format.h>

#include <regex>

#include "sim/run/run.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

// "{0}" in the text counts from 0, and "{1}" from 1.
std::string repeated(int times, const std::string& text) {
    std::string all;
    for (int index = 0; index < times; ++index) all += fmt::format(fmt::runtime(text), index, index + 1);
    return all;
}

Diagnostics mistakes_in(const std::string& text) {
    return read_lesson("format = 1\ntitle = 'Test'\n" + text, "my.toml").errors();
}

TEST_CASE("a lesson over a limit gets that one error") {
    const std::string actor = "[[actor]]\nname = 'A{0}'\n";
    const std::string property = "[[property]]\nname = 'P{0}'\nactor = 'A{0}'\n";
    const std::string rule = "[[rule]]\nname = 'r{0}'\nat = '1s'\ndo = []\n";
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {repeated(5100, actor) + repeated(100, "[[property]]\nname = 'P{0}'\nactor = 'A50{0:02}'\n") +
                  "[settings]\nactor.A5099.net_priority = 2\n",
              "there are 5100 of 'actor'; the limit is 5000"},
             {repeated(257, rule) + "[settings]\n" + repeated(257, "rule.r{0}.enabled = false\n"),
              "there are 257 of 'rule'"},
             {repeated(1, actor) + repeated(520, "[[property]]\nname = 'P{0}'\nactor = 'A0'\n"),
              "A0 has over 512"},
             {repeated(3, "[[actor]]\nname = 'A{0}'\ncount = 4000\n"),
              "there are 12,000 actors in all, and the limit is 10,000"},
             {repeated(40, "[[property]]\nname = 'P{0}'\nactor = 'Nowhere'\n"),
              "there is no actor 'Nowhere'"},
             {repeated(20, "[[actors]]\nname = 'A{0}'\n") + repeated(20, property), "did you mean 'actor'?"},
         }) {
        const Diagnostics errors = mistakes_in(text);
        CAPTURE(text_of(errors).substr(0, 500));
        REQUIRE(errors.size() == 1);
        CHECK_THAT(errors[0].message, says(message));
    }
}

TEST_CASE("any one misspelt key or spoilt value gives at most one error") {
    const std::string path = GENERATE("docs/examples/door.toml", "lessons/net-quantize.toml",
                                      "tests/data/released/0.1.0/every-name.toml");
    const std::string whole = project_file(path);
    const std::regex key_and_value{R"re((\w+) = ("[^"\n]+"|[\d.]+|true|false))re"};
    int refused = 0;
    for (std::sregex_iterator match{whole.begin(), whole.end(), key_and_value};
         match != std::sregex_iterator{}; ++match) {
        for (const std::string& slip : {match->str(1) + "z = " + match->str(2), match->str(1) + " = '?!'",
                                        match->str(1) + " = [[1]]"}) {
            const Diagnostics errors =
                read_lesson(std::string{whole}.replace(match->position(), match->length(), slip), path)
                    .errors();
            CAPTURE(slip, text_of(errors));
            CHECK(errors.size() <= 1);
            refused += size_of(errors);
        }
    }
    CHECK(refused > 50);
}

TEST_CASE("separate mistakes are all reported") {
    CHECK(mistakes_in(
              "[[actor]]\nname = 'A'\nowner = 'me'\n[[rpc]]\nname = 'R'\nactor = 'B'\nkind = 'Sever'\n"
              "[settings]\nnet.los = 0\nrpc.Server_Fire.reliabel = true\nrpc.Server_Fire.validat = true")
              .size() == 6);
}

TEST_CASE("a long chain of rules is not called a cycle") {
    const auto chain_of = [](int rules) {
        return simulate(quiet_scenario_of(
            "[[actor]]\nname = 'A'\n" +
            repeated(rules, "[[rpc]]\nname = 'R{0}'\nactor = 'A'\nkind = 'Server'\n") +
            "[[rule]]\nat = '1s'\ndo = [{ call = 'R0' }]\n" +
            repeated(rules - 1, "[[rule]]\non = 'rpc.R{0}'\ndo = [{{ call = 'R{1}' }}]\n")));
    };
    CHECK(chain_of(32));
    CHECK_THAT(chain_of(33).message(), says("a chain of 32 other rules") && !says("itself"));
}

}  // namespace
}  // namespace replab

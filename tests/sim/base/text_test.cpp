#include "sim/base/text.h"

#include "tests/support/catch.h"

namespace replab {
namespace {

TEST_CASE("a number is the whole text, in decimal, and finite") {
    for (const auto& [text, value] :
         {std::pair{"+1", 1.0}, {"-.5", -0.5}, {"2.", 2.0}, {"1E3", 1000.0}, {"0.1", 0.1}})
        CHECK(number_in(text) == value);
    for (const char* text : {"", " 1", "1 ", "+-1", "1e", "1e999", "0x10", "inf", "nan", "1..2", "1-2", "."})
        CHECK_FALSE(number_in(text));
}

TEST_CASE("a count has its thousands apart") {
    CHECK(count_text(999) == "999");
    CHECK(count_text(19'200) == "19,200");
}

}  // namespace
}  // namespace replab

#pragma once

#include <rapidcheck.h>

#include <sstream>

#include "tests/support/catch.h"

namespace replab {

// Tries a property on generated cases: the same ones on every run.
template <class Property>
void for_generated(int cases, Property property) {
    const rc::detail::TestResult result = rc::detail::checkTestable(
        property, rc::detail::TestMetadata{}, rc::detail::TestParams{.seed = 1, .maxSuccess = cases});
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    INFO(report.str());
    CHECK(result.is<rc::detail::SuccessResult>());
}

// From `low` to `high`, both included.
inline int any_of(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

}  // namespace replab

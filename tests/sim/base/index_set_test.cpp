#include "sim/base/index_set.h"

#include <set>

#include "tests/support/generated.h"

namespace replab {
namespace {

constexpr int index_limit = 5 * IndexSet::word_bits;

// Long runs as well as single indices, so that some fill a word or cross into the next.
std::pair<IndexSet, std::set<int>> any_set() {
    std::pair<IndexSet, std::set<int>> both;
    for (int runs = any_of(0, 8); runs > 0; --runs) {
        const int first = any_of(0, index_limit - 1);
        const int end = std::min(index_limit, first + any_of(1, any_of(0, 1) == 0 ? 2 : 150));
        for (int index = first; index < end; ++index) {
            both.first.insert(index);
            both.second.insert(index);
        }
    }
    return both;
}

TEST_CASE("a set's ranges hold each of its indices once, and break only at a gap or a word's end") {
    for_generated(300, [] {
        const auto [set, expected] = any_set();
        std::vector<int> visited;
        set.for_each_range([&](int first, int end) {
            if (!visited.empty() && first % IndexSet::word_bits != 0) RC_ASSERT(visited.back() + 1 < first);
            for (int index = first; index < end; ++index) visited.push_back(index);
        });
        RC_ASSERT(visited == std::vector<int>(expected.begin(), expected.end()));
    });
}

TEST_CASE("part of a set is visited from its first index up to its end") {
    for_generated(300, [] {
        const auto [set, expected] = any_set();
        const int first = any_of(0, index_limit);
        const int end = any_of(first, index_limit);
        std::vector<int> visited;
        set.for_each_between(first, end, [&](int index) { visited.push_back(index); });
        RC_ASSERT(visited == std::vector<int>(expected.lower_bound(first), expected.lower_bound(end)));
    });
}

}  // namespace
}  // namespace replab

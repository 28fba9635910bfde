#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "sim/base/ids.h"
#include "sim/base/units.h"

namespace replab {

struct Print {
    Time time{};
    ClientId machine = nobody;
    std::string text{};
};

// What the lesson's code has printed. Full pages never change, so keyframes share them.
class Prints {
public:
    static constexpr int most_kept = 100'000;

    // False once it is full.
    bool add(Print print) {
        if (size() == most_kept) return false;
        latest_.push_back(std::move(print));
        if (size_of(latest_) == page_size)
            pages_.push_back(std::make_shared<const Page>(std::exchange(latest_, {})));
        return true;
    }

    [[nodiscard]] int size() const { return size_of(pages_) * page_size + size_of(latest_); }
    const Print& operator[](int index) const {
        return (index / page_size < size_of(pages_) ? *pages_[index / page_size]
                                                    : latest_)[index % page_size];
    }

private:
    using Page = std::vector<Print>;
    static constexpr int page_size = 100;

    std::vector<std::shared_ptr<const Page>> pages_;
    Page latest_;
};

}  // namespace replab

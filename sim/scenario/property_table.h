#pragma once

#include <span>
#include <vector>

#include "sim/base/ring.h"
#include "sim/scenario/scenario.h"

namespace replab {

// A cell for each property of each actor. One property's cells lie together, because a frame touches every
// pawn's movement and little else.
template <class Cell>
class PropertyTable {
public:
    // Makes room for it if there is none.
    Cell& add(PropertyAddress place) { return grown_to(grown_to(columns_, place.property), place.instance); }

    [[nodiscard]] bool has(PropertyAddress place) const {
        return place.instance < size_of(column(place.property));
    }
    Cell& operator[](PropertyAddress place) { return columns_[place.property][place.instance]; }
    const Cell& operator[](PropertyAddress place) const { return columns_[place.property][place.instance]; }

    // By instance.
    [[nodiscard]] std::span<const Cell> column(PropertyId property) const {
        return property < size_of(columns_) ? columns_[property] : std::span<const Cell>{};
    }

private:
    std::vector<std::vector<Cell>> columns_;
};

}  // namespace replab

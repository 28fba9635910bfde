#pragma once

#include <span>
#include <vector>

#include "sim/base/ids.h"
#include "sim/base/ring.h"

namespace replab {

// Where every machine keeps one property of one actor.
struct PropertyAddress {
    PropertyId property = 0;
    int instance = 0;  // the actor's, within its class
};

// A cell for each property of each actor. One property's cells lie together, because a frame touches every
// pawn's movement and little else.
template <class Cell>
class PropertyTable {
public:
    // Makes room for it if there is none.
    Cell& add(PropertyAddress address) {
        return grown_to(grown_to(columns_, address.property), address.instance);
    }

    [[nodiscard]] bool has(PropertyAddress address) const {
        return address.instance < size_of(column(address.property));
    }
    Cell& operator[](PropertyAddress address) { return columns_[address.property][address.instance]; }
    const Cell& operator[](PropertyAddress address) const {
        return columns_[address.property][address.instance];
    }

    // A blank cell where there is none.
    [[nodiscard]] Cell or_blank(PropertyAddress address) const {
        return has(address) ? (*this)[address] : Cell{};
    }

    // By instance.
    std::span<Cell> cells_of(PropertyId property) { return grown_to(columns_, property); }
    [[nodiscard]] std::span<const Cell> column(PropertyId property) const {
        return property < size_of(columns_) ? columns_[property] : std::span<const Cell>{};
    }

private:
    std::vector<std::vector<Cell>> columns_;
};

}  // namespace replab

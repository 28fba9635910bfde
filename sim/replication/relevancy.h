#pragma once

#include <array>

#include "sim/base/index_set.h"
#include "sim/base/units.h"
#include "sim/base/vector.h"

namespace replab {

// A channel stays open for this long after its actor has stopped being relevant.
inline constexpr Time relevancy_timeout = 5s;

// Who is to hear of an actor.
struct Relevancy {
    [[nodiscard]] bool includes(ClientId viewer, Vec2 viewpoint) const {
        return owner == viewer || reaches(viewpoint);
    }
    [[nodiscard]] bool reaches(Vec2 viewpoint) const {
        return distance_squared(position, viewpoint) <= cull_distance * std::abs(cull_distance);
    }

    Vec2 position{};
    double cull_distance = 0;  // infinite if it is always relevant, and negative if only to its owner
    ClientId owner = nobody;
};

// Finds the actors that may be relevant from a place, so that far ones cost a connection nothing.
// The level is cut into columns and rows, and each keeps the actors whose cull distance reaches into it.
class RelevancyGrid {
public:
    // The actors that may be relevant are those in both sets.
    struct Near {
        const IndexSet& in_column;
        const IndexSet& in_row;
    };

    // `half_size` is how far from the origin viewers go. Any further out count as being at the edge.
    explicit RelevancyGrid(double half_size = 1) : stripes_per_cm_(stripes / (2 * half_size)) {}

    void place(ActorId actor, const Relevancy& relevancy);
    [[nodiscard]] Near near(Vec2 viewpoint) const {
        return {columns_.at(stripe_of(viewpoint.x)), rows_.at(stripe_of(viewpoint.y))};
    }

private:
    static constexpr int stripes = 32;
    using Stripes = std::array<IndexSet, stripes>;

    struct Span {
        int first = 0;
        int last = -1;

        friend bool operator==(Span, Span) = default;
    };

    [[nodiscard]] int stripe_of(double coordinate) const;
    static void move(Stripes& sets, ActorId actor, Span& from, Span to);

    double stripes_per_cm_;
    Stripes columns_;
    Stripes rows_;
    std::vector<std::array<Span, 2>> spans_;  // by actor
};

}  // namespace replab

#include "sim/replication/relevancy.h"

#include <algorithm>
#include <limits>

#include "sim/base/ring.h"

namespace replab {

void RelevancyGrid::place(ActorId actor, const Relevancy& relevancy) {
    // An owner hears of its actor at any distance. A pawn is where its owner looks from, so it needs no
    // exception.
    const bool is_owned = relevancy.owner != nobody && !is_pawn(actor);
    const double reach = is_owned ? std::numeric_limits<double>::infinity() : relevancy.cull_distance;
    const auto span_round = [&](double centre) {
        return Span{stripe_of(centre - reach), stripe_of(centre + reach)};
    };

    auto& [across, down] = grown_to(spans_, actor);
    move(columns_, actor, across, span_round(relevancy.position.x));
    move(rows_, actor, down, span_round(relevancy.position.y));
}

int RelevancyGrid::stripe_of(double coordinate) const {
    return static_cast<int>(std::clamp(coordinate * stripes_per_cm_ + stripes / 2.0, 0.0, stripes - 1.0));
}

void RelevancyGrid::move(Stripes& sets, ActorId actor, Span& from, Span to) {
    if (from == to) return;
    for (int stripe = 0; stripe < stripes; ++stripe)
        sets.at(stripe).set(actor, to.first <= stripe && stripe <= to.last);
    from = to;
}

}  // namespace replab

#pragma once

#include "sim/scenario/declarations.h"

namespace replab {

// When a property's OnRep runs.

// On a client, as a value arrives. It is compared with the client's own copy, whoever wrote that.
// A member of the lesson's code is compared in its object instead, where a pointer may still be null.
inline bool runs_on_rep_on_receipt(const PropertyDecl& property, bool holds_it_already) {
    return property.code_type == nullptr && property.has_on_rep() &&
           (property.notify == Notify::always || !holds_it_already);
}

// On the server, each time that it is set, to a new value or not. A C++ OnRep never runs there.
inline bool runs_on_rep_on_set(const PropertyDecl& property) {
    return property.blueprint && property.replicated && property.has_on_rep();
}

}  // namespace replab

#pragma once

#include <utility>
#include <vector>

#include "sim/base/index_set.h"
#include "sim/base/ring.h"
#include "sim/scenario/property_table.h"

namespace replab {

// What has changed on one machine since the observer last looked, so that it need look at nothing else.
class DirtyList {
public:
    explicit DirtyList(std::size_t properties = 0) : columns_(properties) {}

    void mark_actor(ActorId actor) { actors_.push_back(actor); }
    void mark(PropertyAddress address) { instances_to_mark(address.property).insert(address.instance); }
    // For marking many of one property. It holds for good, if the list was made with room for every property.
    IndexSet& instances_to_mark(PropertyId property) {
        Column& column = grown_to(columns_, property);
        if (!std::exchange(column.is_listed, true)) properties_.push_back(property);
        return column.instances;
    }

    // The server has gone back to the value that it last sent.
    void mark_reverted(PropertyId property) { columns_[property].has_reverted = true; }

    void clear() {
        for (const PropertyId property : properties_) {
            columns_[property].instances.clear();
            columns_[property].is_listed = columns_[property].has_reverted = false;
        }
        properties_.clear();
        actors_.clear();
        is_new_ = false;
    }

    // The observer has never looked at this machine.
    [[nodiscard]] bool is_new() const { return is_new_; }
    // Those that have come or gone.
    [[nodiscard]] const std::vector<ActorId>& actors() const { return actors_; }
    [[nodiscard]] const std::vector<PropertyId>& properties() const { return properties_; }
    [[nodiscard]] const IndexSet& instances(PropertyId property) const {
        return columns_[property].instances;
    }

    [[nodiscard]] bool has_reverted(PropertyId property) const { return columns_[property].has_reverted; }

private:
    struct Column {
        IndexSet instances{};
        bool is_listed = false;
        bool has_reverted = false;
    };

    bool is_new_ = true;
    std::vector<ActorId> actors_;
    std::vector<PropertyId> properties_;
    std::vector<Column> columns_;  // by property
};

}  // namespace replab

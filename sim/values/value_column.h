#pragma once

#include <utility>
#include <vector>

#include "sim/base/always_inline.h"
#include "sim/base/ring.h"
#include "sim/values/value.h"

namespace replab {

// One machine's copies of one property, by instance. Most properties are plain numbers, and then each copy
// takes only a number's room.
class ValueColumn {
public:
    // Before a value of that type is set. A lesson can change a property's type as it runs.
    void fit(ValueType type) {
        if (is_wide_ || is_scalar(type)) return;
        for (const double number : numbers_) values_.push_back({.number = number});
        numbers_ = {};
        is_wide_ = true;
    }
    void make_room_for(int instance) {
        if (is_wide_) grown_to(values_, instance);
        if (!is_wide_) grown_to(numbers_, instance);
    }
    void set(int instance, const Value& value) {
        if (is_wide_) values_[instance] = value;
        if (!is_wide_) numbers_[instance] = value.number;
    }
    // The same. True if the copy was something else.
    REPLAB_ALWAYS_INLINE bool replace(int instance, const Value& value) {
        if (is_wide_) return std::exchange(values_[instance], value) != value;
        return Value{.number = std::exchange(numbers_[instance], value.number)} != value;
    }

    [[nodiscard]] Value operator[](int instance) const {
        return is_wide_ ? values_[instance] : Value{.number = numbers_[instance]};
    }
    [[nodiscard]] bool holds(int instance, const Value& value) const {
        return is_wide_ ? values_[instance] == value : Value{.number = numbers_[instance]} == value;
    }
    // Empty while they are plain numbers.
    std::span<Value> wide_values() { return values_; }

private:
    std::vector<double> numbers_;
    std::vector<Value> values_;
    bool is_wide_ = false;
};

}  // namespace replab

#include "sim/values/value.h"

#include <fmt/core.h>

#include "sim/base/text.h"

namespace replab {

std::string value_text(ValueType type, const Value& value) {
    if (type == ValueType::boolean) return value.number != 0 ? "true" : "false";
    if (is_scalar(type) || type == ValueType::datum) return number_text(value.number, 2);
    const Vec3& vector = value.vector;
    const int decimals = length(vector.flat()) < 10'000 ? 2 : 0;
    return fmt::format("({}, {}, {})", number_text(vector.x, decimals), number_text(vector.y, decimals),
                       number_text(vector.z, decimals));
}

}  // namespace replab

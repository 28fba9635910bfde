#include "sim/code/syntax.h"

#include <algorithm>

#include "sim/base/text.h"

namespace replab::code {

const Specifier* Annotation::find(std::string_view name) const {
    const auto found =
        std::ranges::find_if(specifiers, [&](const Specifier& each) { return same_word(each.name, name); });
    return found == specifiers.end() ? nullptr : &*found;
}

std::string_view last_part(std::string_view name) {
    const std::size_t colons = name.rfind("::");
    return colons == std::string_view::npos ? name : name.substr(colons + 2);
}

std::string_view scope_part(std::string_view name) {
    const std::size_t colons = name.rfind("::");
    return colons == std::string_view::npos ? "" : last_part(name.substr(0, colons));
}

}  // namespace replab::code

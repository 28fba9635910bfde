#pragma once

#include <set>

#include "sim/values/datum.h"

namespace replab {

// What a struct or an array sends in place of its whole value: the parts that differ from what was last sent.
struct Patch {
    // A member's or an element's index at each level; in a fast array, an item's id.
    using Path = std::vector<int>;
    static constexpr int header = -1;  // ends the path of an array's length, or of a fast array's key

    struct Entry {
        enum class Kind : std::uint8_t { value, length, key, item, removal };

        Kind kind = Kind::value;
        Path path{};
        Datum datum{};
        int bits = 0;
    };

    std::vector<Entry> entries{};
    int bits = 0;
};

// What a message carries beyond its Value. It never changes, so worlds and packets share it.
struct Payload {
    const Type* type = nullptr;
    Datum datum{};  // as its receiver sees it; blank where there is a patch
    int bits = 0;
    std::optional<Patch> patch{};
    int site = -1;  // the statement that made the call
};
using SharedPayload = std::shared_ptr<const Payload>;

SharedPayload payload_of(const Type& type, Datum datum, WireFormat format, int site = -1);

bool is_sent_as_patches(const Type& type);
// `owed` are the paths of entries that were lost, which go again with their present values.
Patch patch_between(const Type& type, const Datum& sent, const Datum& current,
                    const std::set<Patch::Path>& owed, WireFormat format);
void apply(const Patch& patch, const Type& type, Datum& datum);

struct EntryText {
    std::string place;  // "[2].Count"
    std::string value;
};
EntryText text_of(const Patch::Entry& entry, const Type& type);

constexpr int id_of_item(const Datum& item) {
    return static_cast<int>(item.whole >> 32);
}

}  // namespace replab

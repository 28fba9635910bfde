#include "sim/values/patch.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "sim/base/ids.h"

namespace replab {

namespace {

using EntryKind = Patch::Entry::Kind;

constexpr int handle_bits = 8;
constexpr int array_header_bits = handle_bits + 16;
constexpr int fast_header_bits = 4 * 32;
constexpr int item_id_bits = 32;

class Differ {
public:
    Differ(const std::set<Patch::Path>& owed, WireFormat format) : owed_(owed), format_(format) {}

    void compare(const Type& type, const Datum& sent, const Datum& current) {
        if (type.fast_items >= 0) return compare_items(type, sent, current);
        if (is_owed() || (!is_sent_as_patches(type) && sent != current))
            return add_whole(EntryKind::value, type, current, handle_bits);
        if (!is_sent_as_patches(type)) return;
        if (type.is(Type::Kind::array)) return compare_elements(type, sent, current);
        for (int at = 0; at < size_of(type.members); ++at) {
            if (type.members[at].is_sent)
                under(at, [&] { compare(*type.members[at].type, sent.parts[at], current.parts[at]); });
        }
    }

    Patch patch;

private:
    template <class Visit>
    void under(int step, Visit visit) {
        path_.push_back(step);
        visit();
        path_.pop_back();
    }

    [[nodiscard]] bool is_owed() const { return !owed_.empty() && owed_.contains(path_); }

    void add_whole(EntryKind kind, const Type& type, Datum datum, int header_bits) {
        const int bits = header_bits + encode(type, datum, format_);
        patch.entries.push_back({kind, path_, std::move(datum), bits});
    }

    // It goes ahead of the entries from `first` on, or alone if it is itself news.
    void add_header(std::size_t first, bool is_news, Patch::Entry header) {
        under(Patch::header, [&] {
            header.path = path_;
            if (is_news || is_owed() || patch.entries.size() > first)
                patch.entries.insert(patch.entries.begin() + static_cast<std::ptrdiff_t>(first), header);
        });
    }

    // By index, so taking out the first element changes all the others.
    void compare_elements(const Type& type, const Datum& sent, const Datum& current) {
        const std::size_t first = patch.entries.size();
        for (int at = 0; at < size_of(current.parts); ++at) {
            under(at, [&] {
                if (at < size_of(sent.parts))
                    return compare(*type.element, sent.parts[at], current.parts[at]);
                add_whole(EntryKind::value, *type.element, current.parts[at], handle_bits);
            });
        }
        add_header(first, sent.parts.size() != current.parts.size(),
                   {EntryKind::length, {}, {size_of(current.parts)}, array_header_bits});
    }

    // By id and key, and never by value.
    void compare_items(const Type& type, const Datum& sent, const Datum& current) {
        if (sent.whole == current.whole && owed_.empty()) return;
        const std::size_t first = patch.entries.size();
        std::map<int, std::int64_t> known;
        for (const Datum& item : sent.parts[type.fast_items].parts) known[id_of_item(item)] = item.whole;
        for (const Patch::Path& path : owed_) {
            const bool is_ours =
                path.size() == path_.size() + 1 && std::equal(path_.begin(), path_.end(), path.begin());
            if (is_ours && path.back() != Patch::header) known[path.back()] = -1;
        }
        for (const Datum& item : current.parts[type.fast_items].parts) {
            const auto before = known.extract(id_of_item(item));
            if (before && before.mapped() == item.whole) continue;
            under(id_of_item(item), [&] {
                add_whole(EntryKind::item, *type.members[type.fast_items].type->element, item, item_id_bits);
            });
        }
        for (const auto& gone : known)
            under(gone.first, [&] {
                patch.entries.push_back({EntryKind::removal, path_, {}, item_id_bits});
            });
        add_header(first, sent.whole != current.whole,
                   {EntryKind::key, {}, {current.whole}, fast_header_bits});
    }

    const std::set<Patch::Path>& owed_;
    WireFormat format_;
    Patch::Path path_;
};

const Type& part_type(const Type& type, int step) {
    return type.is(Type::Kind::array) ? *type.element : *type.members[step].type;
}

// A removal puts the last item in its place, so the order can differ from the server's.
void apply_to_items(const Patch::Entry& entry, std::vector<Datum>& items) {
    const auto item = std::ranges::find(items, entry.path.back(), id_of_item);
    if (entry.kind == EntryKind::item) {
        (item != items.end() ? *item : items.emplace_back()) = entry.datum;
    } else if (item != items.end()) {
        std::swap(*item, items.back());
        items.pop_back();
    }
}

}  // namespace

SharedPayload payload_of(const Type& type, Datum datum, WireFormat format, int site) {
    const int bits = encode(type, datum, format);
    return std::make_shared<const Payload>(Payload{&type, std::move(datum), bits, std::nullopt, site});
}

bool is_sent_as_patches(const Type& type) {
    return type.is(Type::Kind::array) || type.fast_items >= 0 ||
           (type.is(Type::Kind::structure) && !type.vector && !type.is_sent_whole);
}

Patch patch_between(const Type& type, const Datum& sent, const Datum& current,
                    const std::set<Patch::Path>& owed, WireFormat format) {
    Differ differ{owed, format};
    differ.compare(type, sent, current);
    for (const Patch::Entry& entry : differ.patch.entries) differ.patch.bits += entry.bits;
    return std::move(differ.patch);
}

// An array's length always comes ahead of its elements, so every path leads somewhere.
void apply(const Patch& patch, const Type& type, Datum& datum) {
    for (const Patch::Entry& entry : patch.entries) {
        const Type* at_type = &type;
        Datum* at = &datum;
        for (const int step :
             std::span{entry.path}.first(entry.path.size() - (entry.kind == EntryKind::value ? 0 : 1))) {
            at = &at->parts.at(step);
            at_type = &part_type(*at_type, step);
        }
        switch (entry.kind) {
            case EntryKind::value: *at = entry.datum; break;
            case EntryKind::length: at->parts.resize(entry.datum.whole, blank_of(*at_type->element)); break;
            case EntryKind::key: at->whole = entry.datum.whole; break;
            default: apply_to_items(entry, at->parts[at_type->fast_items].parts);
        }
    }
}

EntryText text_of(const Patch::Entry& entry, const Type& type) {
    std::string place;
    const Type* at = &type;
    for (const int step :
         std::span{entry.path}.first(entry.path.size() - (entry.kind == EntryKind::value ? 0 : 1))) {
        place += at->is(Type::Kind::array) ? fmt::format("[{}]", step) : "." + at->members[step].name;
        at = &part_type(*at, step);
    }
    if (entry.kind == EntryKind::value) return {place, datum_text(*at, entry.datum)};
    if (entry.kind == EntryKind::length) return {place + ".Num()", std::to_string(entry.datum.whole)};
    if (entry.kind == EntryKind::key) return {place + " header", fmt::format("key {}", entry.datum.whole)};
    return {fmt::format("{} item {}", place, entry.path.back()),
            entry.kind == EntryKind::item
                ? datum_text(*at->members[at->fast_items].type->element, entry.datum)
                : "removed"};
}

}  // namespace replab

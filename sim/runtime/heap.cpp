#include "sim/runtime/heap.h"

#include <fmt/format.h>

namespace replab::code {

namespace {

constexpr std::size_t cells_of_a_header = 4;

template <class Items>
int free_place_in(Items& items, std::vector<int>& free) {
    if (free.empty()) {
        items.emplace_back();
        return size_of(items) - 1;
    }
    const int place = free.back();
    free.pop_back();
    return place;
}

std::size_t cells_of(const Object& object) {
    return sizeof(Object) / sizeof(Cell) + object.fields.size() + object.marks.size() / 2;
}

}  // namespace

void Heap::charge(std::size_t cells) {
    made_ += cells + cells_of_a_header;
    if (made_ > max_garbage_cells)
        throw Runaway{fmt::format("made over {} MB of strings and arrays in one go",
                                  max_garbage_cells * sizeof(Cell) / 1'000'000)};
}

Handle Heap::add_object(const Record& record) {
    const Handle handle = free_place_in(objects_, free_objects_);
    objects_[handle] = {&record, std::vector<Cell>(record.type->cells),
                        std::vector(record.fields.size(), Object::unwatched), handle};
    charge(cells_of(objects_[handle]));
    return handle;
}

Cell Heap::add_string(std::string text) {
    if (text.empty()) return {};
    if (text.size() > max_string_bytes)
        throw Runaway{fmt::format("made a string of over {} bytes", count_text(max_string_bytes))};
    charge(text.size() / sizeof(Cell));
    const int place = free_place_in(strings_, free_strings_);
    strings_[place] = std::move(text);
    return {place};
}

const std::string& Heap::string(Cell cell, const Program& program) const {
    if (cell.whole < 0 && -1 - cell.whole < size_of(program.strings)) return program.strings[-1 - cell.whole];
    return strings_[cell.whole > 0 && cell.whole < size_of(strings_) ? cell.whole : 0];
}

std::span<Cell> Heap::elements(Cell array) {
    return arrays_[array.whole > 0 && array.whole < size_of(arrays_) ? array.whole : 0];
}

std::span<const Cell> Heap::elements(Cell array) const {
    return arrays_[array.whole > 0 && array.whole < size_of(arrays_) ? array.whole : 0];
}

std::span<Cell> Heap::resize(Cell& array, const Type& element, std::int64_t length) {
    if (length > max_array_length)
        throw Runaway{fmt::format("made an array of over {} elements", count_text(max_array_length))};
    const auto size = static_cast<std::size_t>(std::max<std::int64_t>(length, 0)) * element.cells;
    if (array.whole <= 0 || array.whole >= size_of(arrays_)) {
        if (size == 0) return {};
        array.whole = free_place_in(arrays_, free_arrays_);
    }
    std::vector<Cell>& cells = arrays_[array.whole];
    if (size > cells.capacity()) {
        std::vector<Cell> larger;
        charge(std::max(size, 2 * cells.size()));
        larger.reserve(std::max(size, 2 * cells.size()));
        larger = cells;
        if (cells.capacity() > 0) outgrown_.push_back(std::move(cells));
        cells = std::move(larger);
    }
    cells.resize(size);
    return cells;
}

std::size_t Heap::copy(const Type& type, const Cell* from, Cell* to) {
    if (from == to) return 0;
    for (int at = 0; at < type.cells; ++at) to[at] = from[at];
    return type.holds_arrays ? separate(type, to) : 0;
}

std::size_t Heap::separate(const Type& type, Cell* cells) {
    std::size_t work = 0;
    for (const Member& member : type.members)
        work += member.type->holds_arrays ? separate(*member.type, cells + member.offset) : 0;
    if (!type.is(Type::Kind::array)) return work;
    const std::span<const Cell> shared = elements(std::exchange(*cells, {}));
    const std::span<Cell> own = resize(*cells, *type.element, size_of(shared) / type.element->cells);
    std::ranges::copy(shared.first(own.size()), own.begin());
    for (std::size_t at = 0; type.element->holds_arrays && at < own.size(); at += type.element->cells)
        work += separate(*type.element, &own[at]);
    return work + own.size();
}

void Heap::mark(const Type& type, const Cell* cells, Marks& marks) const {
    for (const Member& member : type.members) mark(*member.type, cells + member.offset, marks);
    const std::int64_t handle = cells->whole;
    const auto is_new = [&](IndexSet& set, int size) {
        const bool is_unmarked = handle > 0 && handle < size && !set.contains(static_cast<int>(handle));
        if (is_unmarked) set.insert(static_cast<int>(handle));
        return is_unmarked;
    };
    if (type.is(Type::Kind::text)) is_new(marks.strings, size_of(strings_));
    if (type.is(Type::Kind::pointer) && is_new(marks.objects, size_of(objects_)))
        marks.unvisited.push_back(static_cast<Handle>(handle));
    if (!type.is(Type::Kind::array) || !is_new(marks.arrays, size_of(arrays_)) || type.element->is_number())
        return;
    const std::vector<Cell>& held = arrays_[handle];
    for (std::size_t at = 0; at + type.element->cells <= held.size(); at += type.element->cells)
        mark(*type.element, &held[at], marks);
}

void Heap::collect(const Program& program, std::span<const Cell> globals) {
    outgrown_.clear();
    if (made_ <= 20'000 + live_) return;
    Marks marks;
    const auto keep = [&](Handle handle) {
        if (!marks.objects.contains(handle)) marks.unvisited.push_back(handle);
        marks.objects.insert(handle);
    };
    for (const Variable& global : program.globals) mark(*global.type, &globals[global.slot], marks);
    for (Handle handle = 1; handle < size_of(objects_); ++handle) {
        if (objects_[handle].record != nullptr && objects_[handle].is_alive) keep(handle);
    }
    while (!marks.unvisited.empty()) {
        const Object& object = objects_[marks.unvisited.back()];
        marks.unvisited.pop_back();
        if (object.record == nullptr) continue;
        mark(*object.record->type, object.fields.data(), marks);
        keep(object.outer);
        std::ranges::for_each(object.parts, keep);
    }
    sweep(marks);
    if (live_ > max_live_cells)
        throw Runaway{fmt::format("left over {} MB of strings, arrays and actors on one machine",
                                  max_live_cells * sizeof(Cell) / 1'000'000)};
}

void Heap::sweep(const Marks& marks) {
    live_ = made_ = 0;
    const auto sweep_one = [&](auto& items, const IndexSet& kept, std::vector<int>& free, auto cells) {
        free.clear();
        for (int at = size_of(items) - 1; at > 0; --at) {
            if (kept.contains(at)) {
                live_ += cells(items[at]) + cells_of_a_header;
                continue;
            }
            items[at] = std::remove_reference_t<decltype(items[at])>();
            free.push_back(at);
        }
    };
    sweep_one(objects_, marks.objects, free_objects_, cells_of);
    sweep_one(strings_, marks.strings, free_strings_,
              [](const std::string& text) { return text.size() / sizeof(Cell); });
    sweep_one(arrays_, marks.arrays, free_arrays_,
              [](const std::vector<Cell>& cells) { return cells.size(); });
}

}  // namespace replab::code

#pragma once

#include <deque>

#include "sim/base/index_set.h"
#include "sim/base/units.h"
#include "sim/code/program.h"

namespace replab::code {

// Each is checked as the code runs. Past one, the run stops and names the line.
inline constexpr int max_array_length = 100'000;
inline constexpr std::size_t max_string_bytes = 100'000;
inline constexpr std::size_t max_live_cells = 2'000'000;     // of strings, arrays and objects, on one machine
inline constexpr std::size_t max_garbage_cells = 8'000'000;  // made in one callback

// Thrown past a limit. The interpreter knows the line.
struct Runaway {
    std::string text;
};

using Handle = int;  // of an object; zero is null

struct Object {
    // Values of `marks`, besides a place in the list of writes.
    static constexpr int unwatched = -2;
    static constexpr int clean = -1;

    const Record* record = nullptr;  // null while its place is free
    std::vector<Cell> fields{};
    std::vector<int> marks{};  // by field
    Handle outer = 0;          // its actor, which for an actor is itself
    int part = 0;
    bool is_alive = true;
    bool has_begun_play = false;
    Time last_tick{};
    // Of an actor
    ClassId type = -1;         // none for a class's default object
    ActorId actor = no_actor;  // none where a client has spawned it
    std::uint8_t generation = 0;
    bool is_replica = false;  // the server has authority over it, and this is a client
    int number = 0;           // in the name of one that has no id
    std::vector<Handle> parts{};
    Time dies_at = never;
    IndexSet overlapping{};  // pawns
};

// One machine's strings, arrays and objects. Nothing is freed while code runs, so a reference that C++ would
// leave dangling still points at cells. Every handle is checked, since such a reference can make any number.
class Heap {
public:
    Handle add_object(const Record& record);
    Object& operator[](Handle handle) { return objects_[handle]; }
    const Object& operator[](Handle handle) const { return objects_[handle]; }
    // Zero unless it is an object of that class.
    [[nodiscard]] Handle as(Cell cell, const Record& record) const {
        const bool is_held =
            cell.whole > 0 && cell.whole < size_of(objects_) && objects_[cell.whole].record != nullptr;
        return is_held && objects_[cell.whole].record->is_a(record) ? static_cast<Handle>(cell.whole) : 0;
    }

    Cell add_string(std::string text);
    [[nodiscard]] const std::string& string(Cell cell, const Program& program) const;

    // It holds until the array grows.
    std::span<Cell> elements(Cell array);
    [[nodiscard]] std::span<const Cell> elements(Cell array) const;
    // New elements are zeroes.
    std::span<Cell> resize(Cell& array, const Type& element, std::int64_t length);
    // With arrays of its own. Gives the cells that this took.
    std::size_t copy(const Type& type, const Cell* from, Cell* to);

    [[nodiscard]] bool wants_collecting() const { return made_ > 20'000 + live_ || !outgrown_.empty(); }
    // Between callbacks. Living objects are kept, and whatever they and the globals hold.
    void collect(const Program& program, std::span<const Cell> globals);
    [[nodiscard]] std::size_t approximate_bytes() const { return sizeof(Cell) * (live_ + made_); }

private:
    struct Marks {
        IndexSet strings{};
        IndexSet arrays{};
        IndexSet objects{};
        std::vector<Handle> unvisited{};
    };

    void charge(std::size_t cells);
    std::size_t separate(const Type& type, Cell* cells);
    void mark(const Type& type, const Cell* cells, Marks& marks) const;
    void sweep(const Marks& marks);

    std::deque<Object> objects_{1};
    std::deque<std::string> strings_{1};
    std::vector<std::vector<Cell>> arrays_{1};
    std::vector<int> free_objects_;
    std::vector<int> free_strings_;
    std::vector<int> free_arrays_;
    std::vector<std::vector<Cell>> outgrown_;
    std::size_t live_ = 0;  // in cells, as of the latest collection
    std::size_t made_ = 0;  // since then
};

}  // namespace replab::code

#include <fmt/format.h>

#include <numeric>

#include "sim/runtime/engine.h"
#include "sim/runtime/library/engine_library.h"

namespace replab::code {

namespace {

// The array that a function is called on.
class Elements {
public:
    explicit Elements(const Invocation& call) : call_(call), type_(*call.function.subject) {}

    [[nodiscard]] int size() const { return size_of(cells()) / type_.cells; }
    [[nodiscard]] Cell* at(std::int64_t index) const { return cells().data() + index * type_.cells; }

    void insert(std::int64_t index, const Cell* item) const {
        require(index, 0);
        std::vector<Cell> copy(type_.cells);
        call_.run.copy(type_, item, copy.data());
        const std::span<Cell> all = call_.run.heap.resize(*call_.place(), type_, size() + 1);
        call_.run.spend((size() - index) * type_.cells / 16);
        std::copy_backward(at(index), all.data() + all.size() - type_.cells, all.data() + all.size());
        std::ranges::copy(copy, at(index));
    }

    void remove(std::int64_t index, std::int64_t count) const {
        require(index, count);
        call_.run.spend((size() - index) * type_.cells / 16);
        if (count > 0) std::copy(at(index + count), at(size()), at(index));
        call_.run.heap.resize(*call_.place(), type_, size() - count);
    }

    void set_size(std::int64_t wanted) const {
        if (wanted < 0) call_.run.crash(fmt::format("an array was given the size {}", wanted));
        const int before = size();
        Cell* const first = call_.run.heap.resize(*call_.place(), type_, wanted).data();
        call_.run.spend(std::max<std::int64_t>(0, wanted - before) * type_.cells / 16);
        for (std::int64_t index = before; index < wanted; ++index)
            call_.run.construct(type_, first + index * type_.cells);
    }

    // -1 if there is none. The lambda may change the array, so its size is asked each time.
    [[nodiscard]] int find(int from) const {
        for (int index = from; index < size(); ++index) {
            if (call_.run.test(call_.call->parts[1], at(index))) return index;
        }
        return -1;
    }

    // By insertion, which is safe with any predicate. It is stable.
    void sort() const {
        const std::span<const Cell> held = cells();
        std::vector<Cell> copy{held.begin(), held.end()};
        const auto item = [&](int index) { return &copy[static_cast<std::size_t>(index) * type_.cells]; };
        std::vector<int> order;
        for (int index = 0; index < size_of(copy) / type_.cells; ++index) {
            call_.run.spend(index / 64);
            order.insert(std::ranges::partition_point(order,
                                                      [&](int other) {
                                                          return !call_.run.test(call_.call->parts[1],
                                                                                 item(index), item(other));
                                                      }),
                         index);
        }
        for (int index = 0; index < std::min(size(), size_of(order)); ++index)
            std::copy_n(item(order[index]), type_.cells, at(index));
    }

private:
    [[nodiscard]] std::span<Cell> cells() const { return call_.run.heap.elements(*call_.place()); }
    void require(std::int64_t index, std::int64_t count) const {
        if (index < 0 || count < 0 || index + count > size())
            call_.run.crash(fmt::format("index {} was out of bounds, in an array of size {}", index, size()));
    }

    const Invocation& call_;
    const Type& type_;
};

void add_item(Invocation& call) {
    const Elements array{call};
    call.give(array.size());
    array.insert(array.size(), call.at(0));
}

void find_by_predicate(Invocation& call) {
    const Elements array{call};
    const int index = array.find(0);
    if (index >= 0 && index < array.size())
        call.give(call.run.address_of(array.at(index), *call.function.subject).whole);
}

void remove_all(Invocation& call) {
    const Elements array{call};
    int removed = 0;
    for (int index = array.find(0); index >= 0; index = array.find(index), ++removed) array.remove(index, 1);
    call.give(removed);
}

void can_iterate(Invocation& call) {
    const int size = Elements{call}.size();
    if (size != call.whole(1)) call.engine.fail_ensure("the array changed size during a range-for");
    call.give(call.whole(0) < std::min<std::int64_t>(size, call.whole(1)) ? 1 : 0);
}

constexpr auto array_rows = std::to_array<EngineFunction>({
    {"TArray", "int32 Num() const", "How many elements it has.",
     [](Invocation& call) { call.give(Elements{call}.size()); }},
    {"TArray", "bool IsEmpty() const", "", "return Num() == 0;"},
    {"TArray", "bool IsValidIndex(int32 Index) const", "Whether it has an element there.",
     "return Index >= 0 && Index < Num();"},
    {"TArray", "bool CanIterate(int32 Index, int32 FirstSize) const", "", can_iterate, ""},
    {"TArray", "int32 Add(const T& Item)", "Adds an element at the end, and gives its index.", add_item},
    {"TArray", "int32 Emplace(const T& Item)", "", add_item},
    {"TArray", "void Push(const T& Item)", "", "Add(Item);"},
    {"TArray", "T& Add_GetRef(const T& Item)", "The same, and gives the element.",
     "Add(Item); return Last();"},
    {"TArray", "T& AddDefaulted_GetRef()", "", "SetNum(Num() + 1); return Last();"},
    {"TArray", "int32 AddDefaulted(int32 Count = 1)", "", "SetNum(Num() + Count); return Num() - Count;"},
    {"TArray", "int32 AddZeroed(int32 Count = 1)", "", "return AddDefaulted(Count);"},
    {"TArray", "int32 AddUnique(const T& Item)", "Adds it unless it is there.",
     "int32 Index = Find(Item); return Index != INDEX_NONE ? Index : Add(Item);"},
    {"TArray", "void Append(TArray<T> Source)", "Adds another array's elements.",
     "for (int32 I = 0; I < Source.Num(); ++I) Add(Source[I]);"},
    {"TArray", "void Insert(const T& Item, int32 Index)", "Adds an element before that one.",
     [](Invocation& call) { Elements{call}.insert(call.whole(1), call.at(0)); }},
    {"TArray", "void Init(T Item, int32 Number)", "Fills it with that many copies.",
     "Empty(); for (int32 I = 0; I < Number; ++I) Add(Item);"},
    {"TArray", "void SetNum(int32 NewNum)", "Makes it that long.",
     [](Invocation& call) { Elements{call}.set_size(call.whole(0)); }},
    {"TArray", "void SetNumZeroed(int32 NewNum)", "", "SetNum(NewNum);"},
    {"TArray", "void Reserve(int32 Number)", "", ""},
    {"TArray", "void Shrink()", "", ""},
    {"TArray", "void Empty(int32 Slack = 0)", "Removes every element.", "SetNum(0);"},
    {"TArray", "void Reset(int32 Slack = 0)", "", "SetNum(0);"},
    {"TArray", "void RemoveAt(int32 Index, int32 Count = 1, FWord bAllowShrinking = 0)",
     "Removes it, and moves those after it down.",
     [](Invocation& call) { Elements{call}.remove(call.whole(0), call.whole(1)); }},
    {"TArray", "void RemoveAtSwap(int32 Index)", "Removes it, and puts the last in its place.",
     "Swap(Index, Num() - 1); SetNum(Num() - 1);"},
    {"TArray", "int32 Remove(T Item)", "Removes all that equal it.",
     "int32 Before = Num(); for (int32 I = Before - 1; I >= 0; --I) if ((*this)[I] == Item) RemoveAt(I); "
     "return Before - Num();"},
    {"TArray", "int32 RemoveSingle(T Item)", "",
     "int32 Index = Find(Item); if (Index != INDEX_NONE) RemoveAt(Index); return Index != INDEX_NONE;"},
    {"TArray", "int32 RemoveAll(FPredicate Test)", "Removes all for which the lambda is true.", remove_all},
    {"TArray", "T Pop()", "Removes the last, and gives it.",
     "T Item = Last(); SetNum(Num() - 1); return Item;"},
    {"TArray", "T& Last(int32 IndexFromTheEnd = 0)", "The last element.",
     "return (*this)[Num() - 1 - IndexFromTheEnd];"},
    {"TArray", "void Swap(int32 First, int32 Second)", "",
     "T Held = (*this)[First]; (*this)[First] = (*this)[Second]; (*this)[Second] = Held;"},
    {"TArray", "int32 Find(const T& Item) const", "The index of the first that equals it, or INDEX_NONE.",
     "for (int32 I = 0; I < Num(); ++I) if ((*this)[I] == Item) return I; return INDEX_NONE;"},
    {"TArray", "bool Find(const T& Item, int32& Index) const", "",
     "Index = Find(Item); return Index != INDEX_NONE;"},
    {"TArray", "int32 IndexOfByKey(const T& Item) const", "", "return Find(Item);"},
    {"TArray", "bool Contains(const T& Item) const", "Whether one equals it.",
     "return Find(Item) != INDEX_NONE;"},
    {"TArray", "T* FindByPredicate(FPredicate Test)", "The first for which the lambda is true, or null.",
     find_by_predicate},
    {"TArray", "int32 IndexOfByPredicate(FPredicate Test) const", "",
     [](Invocation& call) { call.give(Elements{call}.find(0)); }},
    {"TArray", "int32 FindLastByPredicate(FPredicate Test) const", "",
     [](Invocation& call) {
         int last = -1;
         for (int next = 0; (next = Elements{call}.find(next)) >= 0;) last = next++;
         call.give(last);
     }},
    {"TArray", "bool ContainsByPredicate(FPredicate Test) const", "",
     [](Invocation& call) { call.give(Elements{call}.find(0) >= 0 ? 1 : 0); }},
    {"TArray", "void Sort(FPredicate IsBefore)", "Sorts it by the lambda.",
     [](Invocation& call) { Elements{call}.sort(); }},
    {"TArray", "void StableSort(FPredicate IsBefore)", "", [](Invocation& call) { Elements{call}.sort(); }},
    {"TArray", "void Sort()", "", "Sort([](const T& A, const T& B) { return A < B; });"},
    {"TArray", "bool operator==(const TArray<T>& Other) const", "",
     "if (Num() != Other.Num()) return false; for (int32 I = 0; I < Num(); ++I) if (!((*this)[I] == "
     "Other[I])) return false; return true;"},
});

}  // namespace

std::span<const EngineFunction> array_functions() {
    return array_rows;
}

}  // namespace replab::code

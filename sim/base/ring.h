#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "sim/base/ids.h"

namespace replab {

// A growing first-in, first-out queue. Unlike std::deque it owns no memory until it is used, which
// matters with a queue per channel per connection, and it allocates nothing once it has grown.
template <class T>
class Ring {
public:
    class Iterator {
    public:
        Iterator(const Ring& ring, int index) : ring_(&ring), index_(index) {}
        const T& operator*() const { return (*ring_)[index_]; }
        Iterator& operator++() {
            ++index_;
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const Ring* ring_;
        int index_;
    };

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] Iterator begin() const { return {*this, 0}; }
    [[nodiscard]] Iterator end() const { return {*this, size_}; }

    T& operator[](int index) { return cells_[(first_ + index) & mask_]; }
    const T& operator[](int index) const { return cells_[(first_ + index) & mask_]; }
    T& front() { return (*this)[0]; }
    T& back() { return (*this)[size_ - 1]; }
    [[nodiscard]] const T& front() const { return (*this)[0]; }
    [[nodiscard]] const T& back() const { return (*this)[size_ - 1]; }

    void push_back(T value) { reuse_back() = std::move(value); }

    // Adds a cell as drop_front() left it, or a new one.
    T& reuse_back() {
        if (size_ > mask_) grow();
        return (*this)[size_++];
    }

    T pop_front() {
        T value = std::move(front());
        drop_front(1);
        return value;
    }

    // Never touches the elements, so what they own is kept until their cells are used again.
    void drop_front(int count) {
        first_ = (first_ + count) & mask_;
        size_ -= count;
    }

    template <class Predicate>
    void pop_while(Predicate is_done) {
        while (!empty() && is_done(front())) pop_front();
    }

private:
    void grow() {
        std::vector<T> larger(std::max(2, 2 * size_));
        for (int index = 0; index < size_; ++index) larger[index] = std::move((*this)[index]);
        cells_ = std::move(larger);
        first_ = 0;
        mask_ = size_of(cells_) - 1;
    }

    std::vector<T> cells_;  // a power of two long
    int first_ = 0;
    int size_ = 0;
    int mask_ = -1;
};

// The element at `index`, lengthening the vector to hold it.
template <class T>
inline T& grown_to(std::vector<T>& elements, int index) {
    if (index >= size_of(elements)) elements.resize(index + 1);
    return elements[index];
}

}  // namespace replab

#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace replab {

// Room for one value, written and read least significant bit first.
class BitStream {
public:
    void write(std::uint64_t bits, int count);
    std::uint64_t read(int count);

    // An integer below `limit`, in only as many bits as could still change it.
    void write_bounded(std::uint64_t value, std::uint64_t limit);
    std::uint64_t read_bounded(std::uint64_t limit);

    [[nodiscard]] int size() const { return written_; }
    [[nodiscard]] BitStream rewound() const;
    [[nodiscard]] std::string hex() const;

private:
    std::array<std::uint64_t, 5> words_{};  // the longest value is 199 bits
    int written_ = 0;
    int read_ = 0;
};

}  // namespace replab

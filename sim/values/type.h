#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/values/value.h"

namespace replab {

struct Type;

struct Member {
    std::string name;
    const Type* type = nullptr;
    int offset = 0;       // in cells
    bool is_sent = true;  // false for NotReplicated, and for what is no UPROPERTY
};

struct Enumerator {
    std::string name;
    std::int64_t value = 0;
};

// A type of a lesson's code. Its program owns it, and has only one of each, so types compare by address.
struct Type {
    enum class Kind : std::uint8_t {
        nothing,
        unknown,  // RepLab does not have it, so its values are inert
        boolean,
        integer,  // enums too
        real,
        text,
        pointer,          // to an actor or another object
        class_reference,  // TSubclassOf
        structure,
        array,
        // These three exist only while a function runs.
        null,
        address,  // of a struct or a number
        method,
    };

    [[nodiscard]] bool is(Kind other) const { return kind == other; }
    [[nodiscard]] bool is_whole_number() const { return kind == Kind::boolean || kind == Kind::integer; }
    [[nodiscard]] bool is_number() const { return is_whole_number() || kind == Kind::real; }

    Kind kind = Kind::nothing;
    std::string name{};
    int bits = 32;
    bool is_signed = true;
    bool is_enum = false;
    std::vector<Enumerator> enumerators{};
    const Type* element = nullptr;  // of an array or an address; for a delegate, a struct of its parameters
    int record = -1;                // the program's class or struct that it is, or points to
    std::vector<Member> members{};  // its bases' come first
    int cells = 1;                  // that the interpreter keeps it in
    std::optional<ValueType> vector{};  // the codec of a vector or a rotator
    bool is_sent_whole = false;         // WithNetSerializer
    int fast_items = -1;                // the member that holds a fast array's items
    bool holds_arrays = false;
    bool holds_pointers = false;
};

}  // namespace replab

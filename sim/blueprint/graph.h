#pragma once

#include "sim/code/program.h"

namespace replab::code {

// A class as Blueprint nodes. It is only a view: every pin knows the text that it stands for, and an edit to
// the graph is an edit to that text. Nodes that are not connected are kept in "if (false) { }".

// Where the statements after an execution pin stand.
struct Slot {
    Span region{};         // that is replaced to change them
    std::string tail{};    // their text, from the line break before the first
    std::string before{};  // these two go round new text, such as the braces of an else that is not there yet
    std::string after{};
    std::string indent{};
};

struct Pin {
    std::string name{};
    const Type* type = nullptr;  // null where it is not known
    bool is_execution = false;
    int node = -1;  // that an input is wired to
    int pin = 0;
    bool is_connected = false;
    std::string text{};  // of an input with no wire, or the expression that an output gives
    Span span{};         // of a data input's expression
    Slot slot{};         // of an execution output
};

struct GraphNode {
    enum class Kind : std::uint8_t { event, flow, call, set, get, pure, text };

    Kind kind = Kind::call;
    std::string title{};
    std::string subtitle{};
    std::vector<Pin> inputs{};  // the execution pin first, if it has one
    std::vector<Pin> outputs{};
    Span span{};
    const Function* function = nullptr;  // that it is in
    Slot incoming{};                     // of a statement
    Span loose{};                        // the "if (false)" that it is the first node of
    bool is_loose = false;
    int site = -1;
    std::string not_run{};
    Vec2 place{};
    Vec2 size{};
};

struct Graph {
    static constexpr double title_height = 26;
    static constexpr double subtitle_height = 15;
    static constexpr double row_height = 22;
    static constexpr double letter_width = 7.8;
    static constexpr int most_nodes = 3000;

    [[nodiscard]] Vec2 place_of(int node, int pin, bool is_output) const;

    std::vector<GraphNode> nodes{};
    Vec2 size{};
};

Graph graph_of(const Program& program, const Record& record);
void lay_out(Graph& graph);

// "bIsOpen" is "Is Open", as the editor shows it.
std::string display_name(std::string_view name);
// The RPC whose _Implementation it is, or else itself.
const Function& event_of(const Function& function);
// The blanks at the start of the line that the span starts on.
std::string indent_at(const Sources& sources, Span span);

}  // namespace replab::code

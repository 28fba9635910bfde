#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "sim/blueprint/graph.h"

namespace replab::code {

// Makes the nodes of one event after another. Execution wires are in graph_flow.cpp; sets, calls and the data
// that feeds them in graph_data.cpp.
class GraphBuilder {
public:
    explicit GraphBuilder(const Program& program) : program_(program) {
        for (int site = 0; site < size_of(program.sites); ++site)
            sites_[{program.sites[site].span.file, program.sites[site].span.begin}] = site;
    }

    void add_event(const Function& function);

    Graph graph;

private:
    using Form = Syntax::Kind;
    using NodeKind = GraphNode::Kind;

    // An execution output, and the statements that follow it in its block.
    struct Chain {
        int node = -1;
        int pin = 0;
        std::span<const Syntax> statements{};
        Slot slot{};
    };

    [[nodiscard]] std::string text_of(Span span) const { return std::string{program_.sources.text_of(span)}; }
    [[nodiscard]] int past_comment(int file, int at) const;
    [[nodiscard]] Slot slot_after(Span before, std::span<const Syntax> rest, std::string indent) const;
    [[nodiscard]] Chain body_of(int node, int pin, const Syntax& body, Span owner) const;
    void note_types(const Node& node);
    int add(NodeKind kind, std::string title, Span span, bool is_statement);
    int add_output(int node, std::string name);
    void follow(Chain chain);
    void add_loose(const Syntax& block);
    Chain add_statement(const Syntax& syntax, const Chain& chain, std::span<const Syntax> rest);
    Chain add_branch(const Syntax& syntax, Chain chain, Chain next);
    int add_simple(const Syntax& syntax);
    int add_set(const Syntax& target, const Syntax& whole, Span statement);
    int add_call(const Syntax& call, Span span, bool is_statement);
    void feed(int node, std::string name, const Syntax& value);
    int add_value(const Syntax& value);
    void enter(int node, const Chain& from);

    const Program& program_;
    const Function* function_ = nullptr;
    std::map<std::pair<int, int>, int> sites_;
    std::map<std::pair<int, int>, const Node*> checked_;  // by span, in this function
    std::vector<const Syntax*> loose_;
    bool is_loose_ = false;
};

}  // namespace replab::code

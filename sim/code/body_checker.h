#pragma once

#include <span>

#include "sim/code/compiler.h"

namespace replab::code {

// Turns one function's syntax into nodes. A mistake is thrown as a Note and what cannot be run as a NotRun;
// both are caught at the statement, which is then left out.
// Its parts are in check_statement.cpp, check_expression.cpp, check_operator.cpp, check_call.cpp and
// check_conversion.cpp.
class BodyChecker {
public:
    BodyChecker(Compiler& compiler, Function& function)
        : compiler_(compiler), program_(compiler.program), function_(function) {}

    void check_function();
    void check_snippet(const Syntax& body, Snippet& snippet);
    void check_globals();

private:
    // An argument is checked before the function is chosen. What it means may depend on the parameter, and
    // it may not be needed at all.
    struct Argument {
        const Syntax* syntax = nullptr;
        std::optional<Node> node{};
        std::string why_not{};
    };
    using Arguments = std::vector<Argument>;
    using Candidates = std::vector<const Function*>;
    struct Call {
        const Syntax& syntax;
        std::string name;
        Arguments arguments;
        std::optional<Node> self{};
        bool is_virtual = true;
        bool is_unused = false;
    };
    // Where a return puts its value: in the function's frame, or in a lambda's slot.
    struct Returning {
        const Type* type = nullptr;
        int slot = 0;
        bool by_reference = false;
    };
    // Ends the locals that were declared while it lived.
    class Scope {
    public:
        explicit Scope(BodyChecker& checker)
            : checker_(checker),
              locals_(checker.locals_.size()),
              start_(std::exchange(checker.scope_start_, locals_)) {
            ++checker.compiler_.depth;
        }
        ~Scope() {
            checker_.locals_.resize(locals_);
            checker_.scope_start_ = start_;
            --checker_.compiler_.depth;
        }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        BodyChecker& checker_;
        std::size_t locals_;
        std::size_t start_;
    };

    // Statements
    void finish(std::vector<Node> statements);
    void initialise_members(std::vector<Node>& into);
    template <class Make>
    std::optional<Node> attempt(Span span, Make make);
    Node statement(const Syntax& syntax);
    Node unguarded_statement(const Syntax& syntax);
    Node scoped_statement(const Syntax& syntax);
    Node declaration(const Syntax& syntax);
    Node variable(const Syntax& syntax, bool is_static);
    Variable& add_local(Variable local, Span span);
    Node condition(const Syntax& syntax);
    Node branch(const Syntax& syntax);
    Node loop(const Syntax& syntax);
    Node range_for(const Syntax& syntax);
    Node choice(const Syntax& syntax);
    Node jump(const Syntax& syntax);

    // Expressions
    Node expression(const Syntax& syntax);
    Node unplaced_expression(const Syntax& syntax);
    Node discarded(const Syntax& syntax);
    Node number(const Syntax& syntax);
    Node name(const Syntax& syntax);
    std::optional<Node> own_member(const std::string& name);
    std::optional<Node> lesson_name(const std::string& name);
    Node member(const Syntax& syntax);
    Node object_of(const Syntax& access);
    Node field_of(Node object, const Record& record, int index);
    Node index(const Syntax& syntax);
    Node address(const Syntax& syntax);
    Node conditional(const Syntax& syntax);
    Node self();
    static Node use(const Variable& variable, Op op);
    [[nodiscard]] const Record* record_named(std::string_view name) const;
    void suggest(const Syntax& at, const std::string& name, const Record* within, bool is_call);

    // Operators
    Node prefix(const Syntax& syntax);
    Node binary(const Syntax& syntax);
    Node operate(const Syntax& at, const std::string& sign, Node left, Node right);
    Node arithmetic(const Syntax& at, const std::string& sign, Node left, Node right);
    std::optional<Node> overloaded(const Syntax& at, const std::string& sign, std::vector<Node> operands);
    Node assignment(const Syntax& syntax);
    Node update(const Syntax& at, const std::string& sign, Node target, Node amount, bool gives_old_value);
    Node assigned(Node target, Node value);
    void require_writable(Node& target);

    // Calls
    Node call(const Syntax& syntax, bool is_unused);
    Node named_call(Call call, const Syntax& callee);
    Node method_call(Call call, const Syntax& callee);
    std::optional<Node> pointer_method(const Call& call, const Syntax& callee);
    Node cast_call(Call call, const Syntax& callee);
    Node effect(Call call);
    Arguments arguments_of(std::span<const Syntax> given);
    void add_templates(Candidates& into, std::string_view owner, const Call& call,
                       const std::vector<TypeName>& types, const Type* subject = nullptr);
    Candidates methods_for(const Type& type, const Call& call, const std::vector<TypeName>& types);
    std::optional<int> fit_of(const Function& function, const Arguments& arguments);
    const Function* best_of(const Candidates& candidates, const Arguments& arguments);
    Node invoke(const Candidates& candidates, Call call);
    Node invoke(const Function& chosen, Call call);
    Node argument_for(const Function& function, const Variable& parameter, Argument argument);
    Node method_argument(const Function& function, Node method);
    Node predicate(const Function& function, const Syntax& lambda);
    Node packed(const Type* type, Arguments arguments, Span span);
    void check_format(const Node& call, std::size_t first_value);

    // Conversions
    std::optional<int> conversion_cost(const Node& from, const Type* to);
    Node converted(Node from, const Type* to, bool is_explicit = false);
    Node converted_number(Node from, const Type* to);
    Node truth_of(Node value) { return converted(std::move(value), compiler_.builtin("bool")); }
    Node value_for(const Syntax& initial, const Type* type);
    Node value_of(Argument argument, const Type* type);
    Node constructed(const Type* type, Arguments arguments, const Syntax& at);
    Node default_value(const Type* type);
    Node placed(Node value);
    Node temporary(const Type* type);
    Node constant(const Type* type, Cell value);
    const Type* promoted(const Type* type);
    const Type* common_type(const Type* first, const Type* second);
    [[nodiscard]] std::string quoted(Span span) const;
    void require_known(const Node& value) const;

    Compiler& compiler_;
    Program& program_;
    Function& function_;
    std::vector<Variable> locals_;
    std::size_t scope_start_ = 0;
    Returning returning_;
    int loops_ = 0;
    int switches_ = 0;
    Snippet* snippet_ = nullptr;
};

template <class... Parts>
Node node_of(Op op, const Type* type, Parts... parts) {
    Node node{op, type};
    node.parts.reserve(sizeof...(parts));
    (node.parts.push_back(std::move(parts)), ...);
    return node;
}

// The field that a place lies in is then published once the code has run.
void mark_as_written(Node& place);
bool has_effects(const Node& node);
[[noreturn]] void refuse(Span span, std::string text);

}  // namespace replab::code

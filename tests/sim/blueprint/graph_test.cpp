#include "sim/blueprint/class_edits.h"
#include "sim/blueprint/graph_edits.h"
#include "sim/code/compile.h"
#include "sim/code/editing.h"
#include "sim/runtime/library/engine_library.h"
#include "tests/support/catch.h"
#include "tests/support/coded.h"
#include "tests/support/dice.h"

namespace replab {

namespace {

using namespace code;

const std::string lamp = R"(UCLASS()
class AThing : public AActor {
    GENERATED_BODY()
public:
    AThing() { bReplicates = true; }

    // Called by the lesson.
    void Use() {
        Count   = Count + 1;  // oddly spaced
        Flash();
        if (Count > 1) Glow(); else Dim();
        if (!HasAuthority()) return;
        Hum(2);
    }

    UFUNCTION(BlueprintCallable, Category = "Lamp")
    void Flash() { Spark(); }

    int32 Count = 0;  /* so far */
};
)";

struct Edited {
    explicit Edited(const std::string& text) : program(compile(engine_library(), {{"A.h", text}})) {
        INFO(text);
        REQUIRE(text_of(program->diagnostics(Note::Kind::error)).empty());
        graph = graph_of(*program, record());
    }

    [[nodiscard]] const Record& record() const { return *program->record("AThing"); }
    [[nodiscard]] GraphEdits nodes() const { return {*program, graph}; }
    [[nodiscard]] ClassEdits details() const { return {*program, record()}; }
    [[nodiscard]] std::string text() const { return program->own_sources()[0].text; }
    [[nodiscard]] Edited after(const Result<Splices>& splices) const {
        return Edited{texts_after(*program, *splices)[0]};
    }
    [[nodiscard]] int node(std::string_view title) const {
        const auto found = std::ranges::find(graph.nodes, title, &GraphNode::title);
        REQUIRE(found != graph.nodes.end());
        return static_cast<int>(found - graph.nodes.begin());
    }
    [[nodiscard]] NodeTemplate entry(std::string_view title) const {
        const std::vector<NodeTemplate> all = palette_for(*program, record(), nullptr);
        return all.at(std::ranges::find(all, title, &NodeTemplate::title) - all.begin());
    }

    std::shared_ptr<const Program> program;
    Graph graph;
};

std::uint64_t digest_of(const std::string& text) {
    return Coded{text, std::string{one_thing} + rule_at("1s", "Thing->Use();") +
                           rule_at("2s", "Thing->Use();") + rule_at("3s", "Thing->Use();", "1")}
        .world.digest();
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    return text.replace(text.find(old), old.size(), with);
}

TEST_CASE(
    "An edit in the graph runs as the same edit in the text does, and leaves the rest of the text alone") {
    const Edited first{lamp};
    const auto check = [&](const Edited& edited, const std::string& typed) {
        INFO(edited.text());
        CHECK(digest_of(edited.text()) == digest_of(typed));
        CHECK(digest_of(edited.text()) != digest_of(lamp));
        for (const char* const kept : {"// Called by the lesson.", "Count   = Count + ", ";  // oddly spaced",
                                       "/* so far */", "BlueprintCallable, Category = \"Lamp\""})
            CHECK(edited.text().find(kept) != std::string::npos);
    };
    check(first.after(
              first.details().set_replicates(*first.record().method("Flash"), code::Remote::multicast, true)),
          replaced(replaced(lamp, "(Blue", "(NetMulticast, Reliable, Blue"), "void Flash() {",
                   "void Flash(); void Flash_Implementation() {"));
    check(first.after(first.details().set_replication(first.record().fields.back(), Replication::replicated)),
          replaced(lamp, "int32 Count", "UPROPERTY(Replicated) int32 Count"));
    check(first.after(first.nodes().type_value({first.node("+"), 1}, "5")), replaced(lamp, "+ 1", "+ 5"));
    check(first.after(first.nodes().cut({first.node("Hum"), 0})),
          replaced(lamp, "Hum(2);", "if (false) Hum(2);"));
    check(first.after(first.nodes().add(first.entry("Print String"), {first.node("Glow"), 0, true})),
          replaced(lamp, "Glow();", "{ Glow(); PrintString(\"Hello\"); }"));
    check(first.after(first.nodes().add(first.entry("Switch Has Authority"), {first.node("Spark"), 0})),
          replaced(lamp, "Spark();", "if (HasAuthority()) Spark();"));
    check(first.after(first.nodes().remove(first.node("Switch Has Authority"))),
          replaced(lamp, "if (!HasAuthority()) return;", ""));
}

TEST_CASE("A wire that is cut and connected again gives back the same text") {
    const Edited first{lamp};
    const Edited cut = first.after(first.nodes().cut({first.node("Hum"), 0}));
    CHECK_FALSE(cut.graph.nodes[cut.node("Hum")].inputs[0].is_connected);
    CHECK(cut.after(cut.nodes().connect({cut.node("Switch Has Authority"), 0, true}, {cut.node("Hum"), 0}))
              .text() == lamp);
    const Edited unfed = first.after(first.nodes().cut({first.node("Branch"), 1}));
    CHECK(digest_of(unfed.after(unfed.nodes().connect({unfed.node(">"), 0, true}, {unfed.node("Branch"), 1}))
                        .text()) == digest_of(lamp));
    CHECK_FALSE(first.nodes().connect({first.node("Hum"), 0, true}, {first.node("Set"), 0}));
}

TEST_CASE("Variables and events come and go, and the class can take Blueprint's rules") {
    Edited edited{lamp};
    edited = edited.after(edited.details().add_variable("bool", "bLit"));
    edited = edited.after(
        edited.details().set_replication(edited.record().fields.back(), Replication::rep_notify));
    edited = edited.after(edited.details().set_condition(edited.record().fields.back(), "COND_SkipOwner"));
    edited = edited.after(edited.details().add_event("Ring"));
    edited = edited.after(
        edited.details().set_replicates(*edited.record().method("Ring"), code::Remote::server, false));
    edited = edited.after(edited.details().set_rules(true));
    CHECK(edited.record().is_blueprint);
    CHECK(edited.graph.nodes[edited.node("Ring")].subtitle == "Executes On Server");
    CHECK(edited.record().lifetimes.rbegin()->second.condition == "COND_SkipOwner");
    edited = edited.after(
        edited.details().set_replicates(*edited.record().method("Ring"), code::Remote::no, false));
    edited = edited.after(edited.nodes().remove(edited.node("OnRep_Lit")));
    edited = edited.after(edited.details().remove_variable(edited.record().fields.back()));
    edited = edited.after(edited.details().set_rules(false));
    CHECK(digest_of(edited.text()) == digest_of(lamp));
    CHECK_FALSE(edited.details().add_event("Use"));
}

TEST_CASE("Whatever is done to the execution wires, and whichever statement is added, the text stays valid") {
    for (const Seed seed : {1, 2, 3, 4, 5, 6, 7, 8}) {
        Dice dice{seed};
        Edited edited{lamp};
        for (int step = 0; step < 25; ++step) {
            std::array<std::vector<PinPlace>, 2> pins;
            for (int node = 0; node < size_of(edited.graph.nodes); ++node) {
                const GraphNode& each = edited.graph.nodes[node];
                if (!each.inputs.empty() && each.inputs[0].is_execution) pins[0].push_back({node, 0});
                for (int pin = 0; pin < size_of(each.outputs) && each.outputs[pin].is_execution; ++pin)
                    pins[1].push_back({node, pin, true});
            }
            const std::vector<NodeTemplate> palette = palette_for(*edited.program, edited.record(), nullptr);
            const int kind = pins[0].empty() ? 0 : dice.below(4);
            const GraphEdits edits = edited.nodes();
            const PinPlace output = dice.one_of(pins[1]);
            const PinPlace input = kind == 0 ? output : dice.one_of(pins[0]);
            const Result<Splices> splices =
                kind < 2 ? (kind == 0 ? edits.add(dice.one_of(palette), output) : edits.cut(input))
                         : (kind == 2 ? edits.connect(output, input) : edits.remove(input.node));
            INFO(kind << " on " << edited.graph.nodes[input.node].title << " from "
                      << edited.graph.nodes[output.node].title << " in\n"
                      << edited.text());
            if (splices) edited = edited.after(splices);
        }
    }
}

TEST_CASE("Completion knows the class that the cursor is in, and what stands before an arrow") {
    const Edited first{lamp};
    const auto first_for = [&](const std::string& typed) {
        const std::string text = lamp.substr(0, lamp.find("Hum(2)")) + typed;
        const std::vector<Completion> found =
            completions_at(*first.program, engine_library(), text, size_of(text));
        return found.empty() ? "" : found[0].word;
    };
    CHECK(first_for("cou") == "Count");
    CHECK(first_for("ForceN") == "ForceNetUpdate");
    CHECK(first_for("GetWorld()->GetGameState()->GetSer") == "GetServerWorldTimeSeconds");
    CHECK(first_for("FMath::Cla") == "Clamp");
    CHECK(first_for("// Cou").empty());
}

}  // namespace

}  // namespace replab

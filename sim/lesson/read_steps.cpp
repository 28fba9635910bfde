#include "sim/lesson/sections.h"

namespace replab {
namespace {

constexpr int max_steps = 100;
constexpr int max_options = 10;
constexpr Field seeds_field{.key = "seeds", .label = "", .unit = Unit::count, .min = 1, .max = 1000};

std::optional<Claim> read_claim(TableReader& table, const Node& node, const Scenario& scenario) {
    std::optional<Claim> claim = table.checked(node, parse_claim(scenario, table.text_of(node)));
    if (claim) claim->line = node.line;
    return claim;
}

Prediction read_prediction(TableReader table) {
    Prediction prediction{.question = table.required_text("question"), .because = table.text("because")};
    table.require("options");
    for (const Node& node : table.list("options", max_options))
        prediction.options.push_back(table.text_of(node));
    if (prediction.options.size() == 1) table.fail(table.node(), "a prediction needs at least two options");

    table.require("answer");
    const Field answer{.key = "answer",
                       .label = "",
                       .unit = Unit::count,
                       .min = 1,
                       .max = to_setting(prediction.options.size())};
    prediction.answer = from_setting<int>(table.quantity(answer).value_or(1)) - 1;
    table.finish();
    return prediction;
}

void read_goal(TableReader table, const Scenario& scenario, Step& step) {
    const std::string text = table.required_text("text");
    const int seeds = from_setting<int>(table.quantity(seeds_field).value_or(1));
    if (const Node* node = table.require("check")) {
        if (std::optional<Claim> check = read_claim(table, *node, scenario))
            step.goals.push_back({text, std::move(*check), seeds});
    }
    table.finish();
}

Step read_step(TableReader table, const Lesson& lesson) {
    const Scenario& scenario = lesson.scenario;
    Step step{.title = table.text("title"),
              .text = table.text("text"),
              .line = table.node().line,
              .settings = read_assignments(table, "set", scenario),
              .controls = read_controls(table, scenario, lesson.controls),
              .charts = read_charts(table, lesson.charts),
              .solution = read_assignments(table, "solution", scenario)};
    if (const Node* node = table.find("predict"))
        step.prediction = read_prediction(table.nested(*node, "a prediction"));
    for (const Node& node : table.list("expect")) {
        if (std::optional<Claim> claim = read_claim(table, node, scenario))
            step.expectations.push_back(std::move(*claim));
    }
    for (const Node& node : table.list("goal")) read_goal(table.nested(node, "a goal"), scenario, step);
    table.finish();
    return step;
}

}  // namespace

void read_steps(TableReader& file, Lesson& lesson) {
    for (const Node& node : file.list("step", max_steps))
        lesson.steps.push_back(read_step(file.nested(node, "a [[step]]"), lesson));
}

}  // namespace replab

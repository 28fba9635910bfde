#include "sim/lesson/lesson.h"

#include <algorithm>

#include "sim/base/invariant.h"
#include "sim/lesson/sections.h"
#include "sim/lesson/warnings.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/level.h"

namespace replab {
namespace {

constexpr Field minutes_field{.key = "minutes", .label = "", .unit = Unit::count, .max = 600};
constexpr Field order_field{.key = "order", .label = "", .unit = Unit::count, .max = 1e6};

// In another format no other key can be trusted to mean what it does in this one.
bool is_readable_format(TableReader& file) {
    const Node* format = file.find("format");
    if (format == nullptr) {
        file.fail(file.node(),
                  fmt::format("a lesson needs 'format'; start the file with format = {}", lesson_format));
        return true;
    }
    const std::optional<double> version = number_in(file.text_of(*format));
    if (version == lesson_format) return true;
    file.fail(*format, version > lesson_format ? too_new_text(*format, lesson_format)
                                               : fmt::format("{} is not a format; write format = {}",
                                                             in_quotes(format->text), lesson_format));
    return false;
}

// Unless the lesson says otherwise, a game with populations opens on what decides whether it fits.
void offer_populations(const Scenario& scenario, Staging& staging) {
    constexpr int most_offered = 2;
    int offered = 0;
    for (const ActorDecl& actor : scenario.actors) {
        if (actor.count <= 1 || ++offered > most_offered) continue;
        for (const char* const key : {".count", ".net_update_frequency", ".cull_distance"}) {
            if (actor.dormancy == Dormancy::awake || key == std::string_view{".count"})
                staging.controls.push_back("actor." + actor.name + key);
        }
    }
    if (offered == 0) return;
    staging.controls.emplace_back("engine.net_speed");
    staging.charts = {"bandwidth", "staleness"};
}

// True unless the lesson has switched its warnings off.
bool read_file(TableReader& file, Lesson& lesson, const CodeSupply& supply) {
    Scenario& scenario = lesson.scenario;
    lesson.title = file.required_text("title");
    lesson.summary = file.text("summary");
    lesson.section = file.text("section");
    lesson.minutes = from_setting<int>(file.quantity(minutes_field).value_or(0));
    lesson.order = from_setting<int>(file.quantity(order_field).value_or(order_field.max));
    scenario.seed = from_setting<Seed>(file.quantity(seed_field).value_or(scenario.seed));
    scenario.duration = from_seconds(file.quantity(duration_field).value_or(seconds(scenario.duration)));

    if (!read_declarations(file, lesson, supply)) return false;
    read_script(file, scenario);
    publish_what_rules_name(scenario);
    file.mistakes().forgives = !supply.edits.empty() || !supply.named.empty();
    assign(scenario, read_scene(file, scenario, lesson.staging));
    assign(scenario, read_assignments(file, "settings", scenario));

    if (const std::optional<Diagnostic> excess = level_over_limit(scenario);
        excess && file.error_count() == 0)
        file.fail(file.list("actor", max_declared_actors).back(), excess->message);
    read_labels(file, scenario);
    offer_populations(scenario, lesson.staging);
    lesson.staging = read_staging(file, scenario, lesson.staging);
    read_steps(file, lesson);
    const Field cover_field{
        .key = "cover",
        .label = "",
        .unit = Unit::count,
        .min = 1,
        .max = file.error_count() > 0 ? order_field.max : to_setting(lesson.steps.size())};
    if (const std::optional<double> cover = file.quantity(cover_field))
        lesson.cover = from_setting<int>(*cover) - 1;
    read_sweeps(file, lesson);
    read_ending(file, lesson);
    read_ticket(file, lesson);
    const bool warns = file.quantity({.key = "warnings", .label = ""}).value_or(1) != 0;
    file.finish();
    return warns;
}

// Reads it again for as long as more misspelt keys turn up: one can hide a whole table.
Diagnostics read_document(const Node& document, Lesson& lesson, const CodeSupply& supply) {
    const Lesson blank = lesson;
    Mistakes mistakes;
    for (std::size_t known = 0;; known = mistakes.meant_keys.size()) {
        lesson = blank;
        mistakes = {.meant_keys = std::move(mistakes.meant_keys)};
        TableReader file{document, "a lesson", mistakes};
        if (is_readable_format(file) && read_file(file, lesson, supply) && mistakes.errors.empty()) {
            lesson.warnings = warnings_about(lesson.scenario);
            if (!supply.edits.empty())
                lesson.warnings.insert(lesson.warnings.end(), mistakes.forgiven.begin(),
                                       mistakes.forgiven.end());
        }
        if (mistakes.meant_keys.size() == known) return mistakes.errors;
    }
}

Result<Lesson> read_again(const Lesson& lesson, EditNames named, std::vector<CodeEdit> edits) {
    Result<Lesson> again = read_lesson(lesson.text, lesson.source,
                                       CodeSupply::of(lesson.code_files, std::move(named), std::move(edits)));
    if (!again) return again;
    again->id = lesson.id;
    again->bundled = lesson.bundled;
    if (lesson.bundled) again->warnings.clear();
    return again;
}

}  // namespace

Scenario Lesson::scenario_for(const Overrides& overrides) const {
    invariant(!overrides.step || steps.at(*overrides.step).edits == made_edits, "a step runs its own code");
    Scenario result = scenario;
    if (overrides.step) assign(result, steps.at(*overrides.step).settings);
    assign(result, overrides.settings);
    result.seed = overrides.seed.value_or(result.seed);
    result.duration = overrides.duration.value_or(result.duration);
    return result;
}

Result<Lesson> read_lesson(std::string_view text, const std::string& source, const CodeSupply& supply) {
    Lesson lesson{.source = source, .text = std::string{text}};
    const Result<Node> document = parse_toml(text);
    Diagnostics errors = document ? read_document(*document, lesson, supply) : document.errors();
    for (Diagnostic& each : errors.empty() ? lesson.warnings : errors) {
        if (each.source.empty()) each.source = source;
    }
    if (errors.empty()) return lesson;
    std::ranges::stable_sort(errors, {},
                             [](const Diagnostic& each) { return std::tie(each.source, each.line); });
    return errors;
}

Result<Lesson> with_code(const Lesson& lesson, const std::vector<std::string>& texts) {
    std::vector<CodeEdit> edits = lesson.edits;
    for (int file = 0; file < size_of(texts); ++file) {
        const std::string& before = lesson.scenario.program->sources[code::engine_files + file].text;
        if (before != texts[file]) edits.push_back(CodeEdit::between(file, before, texts[file]));
    }
    return read_again(lesson, lesson.made_edits, std::move(edits));
}

Result<Lesson> with_edits(const Lesson& lesson, const EditNames& names) {
    if (names.empty()) return lesson;
    std::vector<std::string> texts = code_texts(lesson);
    Diagnostics errors = make_edits(lesson.named_edits, names, texts);
    if (errors.empty()) return with_code(lesson, texts);
    errors.front().source = lesson.source;
    return errors;
}

Result<Lesson> at_step(const Lesson& lesson, std::optional<int> step) {
    const EditNames wanted = step ? lesson.steps.at(*step).edits : EditNames{};
    return wanted == lesson.made_edits ? lesson : read_again(lesson, wanted, {});
}

Result<Lesson> as_step_opens(const Lesson& lesson, std::optional<int> step) {
    return lesson.edits.empty() ? at_step(lesson, step)
                                : read_again(lesson, step ? lesson.steps.at(*step).edits : EditNames{}, {});
}

Result<Lesson> with_solution(const Lesson& lesson, std::optional<int> step) {
    const int place = step.value_or(0);
    if (lesson.steps.empty())
        return Diagnostic{"only a step can be opened solved, and this has no steps", "--solved"};
    if (!lesson.steps[place].has_solution()) return Diagnostic{"this step has no solution", "--solved"};
    const Result<Lesson> opened = as_step_opens(lesson, place);
    return opened ? with_edits(*opened, opened->steps[place].solution_edits) : opened;
}

std::optional<Lesson> as_solved(const Lesson& lesson, std::optional<int> step) {
    const Result<Lesson> solved = with_solution(lesson, step);
    return solved && code_texts(*solved) == code_texts(lesson) ? std::optional{*solved} : std::nullopt;
}

Diagnostics errors_in_other_steps(const Lesson& lesson) {
    std::set<EditNames> read{lesson.made_edits};
    for (const Step& step : lesson.steps) {
        if (!read.insert(step.edits).second) continue;
        if (const Result<Lesson> again = read_again(lesson, step.edits, {}); !again) return again.errors();
    }
    return {};
}

std::vector<std::string> code_texts(const Lesson& lesson) {
    std::vector<std::string> texts;
    if (!lesson.scenario.program) return texts;
    for (code::Source& source : lesson.scenario.program->own_sources())
        texts.push_back(std::move(source.text));
    return texts;
}

}  // namespace replab

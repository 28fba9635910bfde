#include <cstdlib>
#include <functional>
#include <map>

#include "sim/blueprint/graph.h"
#include "sim/code/compile.h"
#include "sim/course/stop_content.h"
#include "sim/lesson/saved_run.h"
#include "sim/lesson/write_lesson.h"
#include "sim/runtime/library/engine_library.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"
#include "sim/share/digits.h"
#include "sim/unreal/console.h"
#include "sim/unreal/unreal_export.h"
#include "sim/unreal/unreal_import.h"

namespace replab {
namespace {

// Long enough to reach a lesson's first rules, and short enough to try many lessons.
void play_briefly(const Scenario& scenario, const std::vector<Input>& inputs) {
    if (scenario.game.players > 8) return;
    Run run{scenario, inputs, 0};
    run.advance_to(80ms);
}

void lesson(std::string_view text) {
    const Result<Lesson> read = read_lesson(text, "fuzz");
    if (!read) return;
    play_briefly(read->scenario, {});
    lesson_text(read->title, read->scenario, read->staging);
    errors_in_other_steps(*read);
    if (!read->scenario.program) lesson_text_in_code(read->title, read->scenario, read->staging);
}

void parser(std::string_view text) {
    const auto program = code::compile(code::engine_library(), {{"fuzz.h", std::string{text}}});
    if (program->has_errors()) return;
    for (const code::Record& record : program->records) {
        if (record.is_object && !record.is_engines && record.syntax != nullptr)
            code::graph_of(*program, record);
    }
}

// The text is the members of an actor, which the server and a client both use.
void interpreter(std::string_view text) {
    const Result<Lesson> read = read_lesson(
        "format = 1\ntitle = 'Fuzz'\ncode = '''\nUCLASS() class AThing : public AActor { GENERATED_BODY() "
        "public: "
        "AThing() { bReplicates = true; PrimaryActorTick.bCanEverTick = true; }\n" +
            std::string{text} +
            "\n};'''\n[settings]\nplayers = 1\nnet.latency = '10ms'\n[[actor]]\nname = 'Thing'\nclass = "
            "'AThing'\nowner = 1\n",
        "fuzz");
    if (read) Run{read->scenario, {}, 0}.advance_to(200ms);
}

void quantity(std::string_view text) {
    static const std::vector<Setting> settings = settings_of(Scenario{});
    if (text.empty()) return;
    const Field& field = *settings[static_cast<unsigned char>(text.front()) % settings.size()].field;
    const Result<double> value = parse_quantity(field, text.substr(1));
    if (value && (!accepts(field, *value) || !parse_quantity(field, quantity_text(field, *value))))
        std::abort();
}

void claim(std::string_view text) {
    static const World world{Scenario{}};
    if (const Result<Claim> read = parse_claim(world.scenario(), text); read && read->holds(world))
        std::ignore = read->readings(world, true);
    std::ignore = parse_variation(world.scenario(), text);
}

void ini(std::string_view text) {
    const Result<Import> read = import_unreal(text, text.starts_with(' ') ? "Bad" : "");
    if (!read) return;
    Scenario scenario;
    assign(scenario, read->changes_to(scenario));
    if (!import_unreal(unreal_settings_of(scenario))) std::abort();
}

void console(std::string_view text) {
    Scenario scenario;
    Overlays overlays;
    if (const Result<ConsoleReply> reply = run_console_line(text, {scenario, {}, overlays}))
        assign(scenario, reply->changes);
    completions_of(text, scenario);
}

void saved_run(std::string_view text) {
    if (const Result<SavedRun> saved = read_saved_run(text, "fuzz"))
        play_briefly(saved->lesson.scenario_for(saved->recording.overrides), saved->recording.inputs);
}

Result<Lesson> small_lesson(const std::string& id) {
    static const Lesson known = *read_lesson(
        "format = 1\ntitle = 'Fuzz'\nstep = [{ title = 'A', text = 'a' }, { title = 'B', text = 'b', goal = "
        "[{ text = 'G', check = 'kicks == 0' }], "
        "solution = { players = 2 } }]\nsweep = [{ name = 's', vary = 'players=1,2', metric = 'kicks' }]",
        "fuzz");
    Lesson lesson = known;
    lesson.id = id;
    lesson.bundled = true;
    return lesson;
}

void course(std::string_view text) {
    const Result<Course> read = read_course(text, "fuzz", small_lesson);
    for (const Stop& stop : read ? read->stops : std::vector<Stop>{}) {
        if (read->title_of(stop).empty()) std::abort();
        if (stop.kind == Stop::Kind::sweep) std::ignore = sweep_of(*read, stop);
    }
}

// Few texts pass a code's check, so the bytes are also made into one that does.
void shared_state(std::string_view text) {
    std::ignore = read_share_code(text, small_lesson);
    share::DigitWriter digits;
    for (const char byte : text.substr(0, 200)) digits.put(static_cast<unsigned char>(byte), 256);
    if (const Result<Shared> shared = read_share_code(digits.text(0), small_lesson)) {
        std::ignore = shared->lesson.scenario_for(shared->overrides);
        if (!read_share_code(*share_code(shared->lesson, shared->overrides), small_lesson)) std::abort();
    }
}

}  // namespace

}  // namespace replab

// libFuzzer's entry. REPLAB_READER names the reader.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace replab;
    static const auto reader =
        std::map<std::string, void (*)(std::string_view)>{{"lesson", lesson},   {"quantity", quantity},
                                                          {"claim", claim},     {"ini", ini},
                                                          {"console", console}, {"saved_run", saved_run},
                                                          {"parser", parser},   {"interpreter", interpreter},
                                                          {"course", course},   {"share_code", shared_state}}
            .at(std::getenv("REPLAB_READER"));
    reader({data, size});
    return 0;
}

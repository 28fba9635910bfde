#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "app/cli/commands.h"

namespace replab::cli {
namespace {

// What was typed. Values are checked by the commands, which read them as lesson files are read.
struct Typed {
    LessonFlags lesson;
    PictureFlags picture;
    ListFlags list;
    RunFlags run;
    std::vector<std::string> versus;
    std::vector<std::string> words;
    std::string type;
    Flag chart;
    Flag at;
    Flag seeds;
    Flag format;
    bool json = false;
};

void add_flag(CLI::App& command, const std::string& name, const std::string& kind, Flag& flag,
              const std::string& help) {
    command
        .add_option_function<std::string>(
            name, [&flag](const std::string& text) { flag = text; }, help)
        ->type_name(kind)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void add_overrides(CLI::App& command, LessonFlags& lesson) {
    add_flag(command, "--step", "N", lesson.step, "Use this step's settings");
    command.add_option("--set", lesson.settings, "Change a setting; may be repeated")
        ->type_name("PATH=VALUE")
        ->allow_extra_args(false);
    add_flag(command, "--seed", "N", lesson.seed, "Choose the fight and the network's luck");
    add_flag(command, "--duration", "TIME", lesson.duration, "Run for this long, as in 30s");
}

CLI::Option* add_lesson(CLI::App& command, LessonFlags& lesson) {
    add_overrides(command, lesson);
    return command.add_option("LESSON", lesson.name, "A bundled lesson's id, a .toml file or a saved run")
        ->type_name("");
}

void add_picture(CLI::App& command, PictureFlags& picture, const std::string& endings,
                 const std::string& themes) {
    command.add_option("-o,--output", picture.output, "The file to write: " + endings)
        ->type_name("FILE")
        ->required();
    add_flag(command, "--size", "WxH", picture.size, "In pixels");
    add_flag(command, "--theme", "NAME", picture.theme, themes);
}

void add_commands(CLI::App& app, Typed& typed, std::optional<int>& exit_code) {
    const auto add = [&](const std::string& name, const std::string& help,
                         const std::function<int()>& action) -> CLI::App& {
        return *app.add_subcommand(name, help)->callback([&exit_code, action] { exit_code = action(); });
    };

    CLI::App& lists = add("list", "List the lessons, or the settings, metrics or charts",
                          [&] { return list(typed.lesson, typed.list); });
    lists.add_flag("--settings", typed.list.settings, "Every setting's path, value and range");
    lists.add_flag("--metrics", typed.list.metrics, "Every metric");
    lists.add_flag("--charts", typed.list.charts, "Every chart");
    add_lesson(lists, typed.lesson);

    CLI::App& runs =
        add("run", "Run a lesson and print what happened", [&] { return run(typed.lesson, typed.run); });
    add_lesson(runs, typed.lesson)->required();
    runs.add_flag("--explain", typed.run.explain, "Say why each incident happened");
    add_flag(runs, "--save", "FILE", typed.run.save, "Save the run as a .replab file");
    runs.add_flag("--json", typed.run.json, "Print every setting, metric and incident as JSON");

    CLI::App& checks = add("check", "Test lessons' expectations, goals and solutions",
                           [&] { return check(typed.words, typed.lesson, typed.seeds); });
    checks.add_option("LESSON", typed.words, "Ids, files or folders; all bundled lessons if there is none")
        ->type_name("");
    add_flag(checks, "--seeds", "N", typed.seeds, "How many seeds, from the lesson's own on");
    add_overrides(checks, typed.lesson);

    CLI::App& charts = add("chart", "Run a lesson and export a chart",
                           [&] { return chart(typed.lesson, typed.chart, typed.versus, typed.picture); });
    add_lesson(charts, typed.lesson)->required();
    add_flag(charts, "--chart", "NAME", typed.chart, "The chart; the lesson's first if left out");
    charts.add_option("--vs", typed.versus, "Compare with the same fight after this change; may be repeated")
        ->type_name("PATH=VALUE")
        ->allow_extra_args(false);
    add_picture(charts, typed.picture, ".svg, .pdf, .png or .csv",
                "light (the default), dark or transparent");

    CLI::App& shots = add("screenshot", "Save a picture of the window",
                          [&] { return screenshot(typed.lesson, typed.at, typed.picture); });
    add_lesson(shots, typed.lesson);
    add_flag(shots, "--at", "TIME", typed.at, "The moment to show; 5s if left out");
    add_picture(shots, typed.picture, ".png", "dark (the default) or light");

    CLI::App& vectors = add("quantize", "Show how a vector is sent",
                            [&] { return quantize(typed.type, typed.words, typed.format, typed.json); });
    vectors.add_option("TYPE", typed.type, "FVector, FVector_NetQuantize, …10, …100, …Normal or FRotator")
        ->type_name("")
        ->required();
    vectors.add_option("XYZ", typed.words, "Its three components")->type_name("")->required();
    add_flag(vectors, "--format", "NAME", typed.format, "ue4, or ue5 (the default)");
    vectors.add_flag("--json", typed.json, "Print it as JSON");
}

// In the order that CLI11 wants. It would read -.5 as a flag.
std::vector<std::string> last_word_first(int argc, char** argv) {
    std::vector<std::string> words;
    for (int index = argc - 1; index > 0; --index) {
        std::string& word = words.emplace_back(argv[index]);
        if (word.starts_with("-.")) word.insert(1, "0");
    }
    return words;
}

}  // namespace

int run_command_line(int argc, char** argv) {
    CLI::App app{
        "RepLab: a sandbox for learning Unreal Engine's network replication.\nWith no command, it opens the "
        "window.",
        "replab"};
    Typed typed;
    std::optional<int> exit_code;
    app.set_version_flag("--version", "RepLab " REPLAB_VERSION);
    CLI::Option* const lesson = add_lesson(app, typed.lesson);
    add_flag(app, "--theme", "NAME", typed.picture.theme, "dark (the default) or light");
    add_commands(app, typed, exit_code);
    app.require_subcommand(0, 1);
    for (CLI::App* command : app.get_subcommands({})) command->excludes(lesson);

    try {
        app.parse(last_word_first(argc, argv));
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) return app.exit(error);
        const std::string command =
            app.get_subcommands().empty() ? "replab" : "replab " + app.get_subcommands().front()->get_name();
        return refuse({{fmt::format("{}; see '{} --help'", error.what(), command), command}});
    }
    return exit_code ? *exit_code : window(typed.lesson, typed.picture.theme);
}

}  // namespace replab::cli

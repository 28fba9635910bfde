#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <cerrno>
#include <csignal>
#include <system_error>

#include "app/cli/commands.h"
#include "sim/base/ids.h"

namespace replab::cli {
namespace {

// What was typed. Values are checked by the commands, which read them as lesson files are read.
struct Typed {
    LessonFlags lesson;
    PictureFlags picture;
    ListFlags list;
    RunFlags run;
    HuntFlags hunt;
    ReadFlags read;
    ViewFlags view;
    SweepFlags sweep;
    ClipFlags clip;
    SlidesFlags slides;
    std::vector<std::string> words;
    std::string type;
    Flag profile;
    Flag at;
    Flag seeds;
    Flag format;
    Flag renderer;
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

void add_list(CLI::App& command, const std::string& name, const std::string& kind,
              std::vector<std::string>& list, const std::string& help) {
    command.add_option(name, list, help + "; may be repeated")->type_name(kind)->allow_extra_args(false);
}

void add_overrides(CLI::App& command, LessonFlags& lesson) {
    add_flag(command, "--step", "N", lesson.step, "Use this step's settings");
    add_list(command, "--set", "PATH=VALUE", lesson.settings, "Change a setting");
    add_flag(command, "--seed", "N", lesson.seed, "Choose the fight and the network's luck");
    add_flag(command, "--duration", "TIME", lesson.duration, "Run for this long, as in 30s");
}

CLI::Option* add_lesson(CLI::App& command, LessonFlags& lesson) {
    add_overrides(command, lesson);
    return command
        .add_option("LESSON", lesson.name, "A bundled lesson's id, a share code, a .toml file or a saved run")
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

void add_page(CLI::App& command, PictureFlags& picture) {
    add_picture(command, picture, ".svg, .pdf, .png or .csv",
                "light (the default), dark, transparent or transparent-dark");
    command.get_option("--size")->description("In pixels; or 1080p (the default), 4k, 4:3 or paper");
    add_flag(command, "--title", "TEXT", picture.title, "In place of the usual title");
}

void add_view(CLI::App& command, ViewFlags& view) {
    add_flag(command, "--chart", "NAME", view.chart, "The chart; the lesson's first if left out");
    add_flag(command, "--clients", "A,B", view.clients, "The two clients to show; for a chart, also 'all'");
    add_list(command, "--vs", "PATH=VALUE", view.versus, "Compare with the same fight after this change");
}

void add_range(CLI::App& command, ViewFlags& view) {
    add_flag(command, "--from", "TIME", view.from, "The start; 0 if left out");
    add_flag(command, "--to", "TIME", view.to, "The end; that of the run if left out");
}

using Add = std::function<CLI::App&(const std::string& name, const std::string& help,
                                    const std::function<int()>& action)>;

void add_picture_commands(const Add& add, Typed& typed) {
    CLI::App& charts = add("chart", "Run a lesson and export a chart",
                           [&] { return chart(typed.lesson, typed.view, typed.picture); });
    add_lesson(charts, typed.lesson)->required();
    add_view(charts, typed.view);
    add_range(charts, typed.view);
    add_page(charts, typed.picture);

    CLI::App& sweeps = add("sweep", "Vary one or two settings over many seeds",
                           [&] { return sweep(typed.lesson, typed.sweep, typed.picture); });
    add_lesson(sweeps, typed.lesson)->required();
    add_list(sweeps, "--vary", "PATH=A,B,C", typed.sweep.varied,
             "Values, or a range such as 1..16 or 0..400ms:50ms");
    add_list(sweeps, "--metric", "NAME", typed.sweep.metrics, "What to measure. The first is drawn");
    add_flag(sweeps, "--seeds", "N", typed.sweep.seeds, "Runs for each value; 10 if left out");
    add_flag(sweeps, "--summary", "NAME", typed.sweep.summary,
             "median (the default), mean, or chance: the share of runs above zero");
    add_flag(sweeps, "--sweep", "NAME", typed.sweep.ready,
             "One that the lesson carries; its first if nothing is varied");
    add_flag(sweeps, "--threads", "N", typed.sweep.threads, "One for each core if left out");
    add_page(sweeps, typed.picture);

    CLI::App& shots = add("screenshot", "Save a picture of the window",
                          [&] { return screenshot(typed.lesson, typed.at, typed.view, typed.picture); });
    add_lesson(shots, typed.lesson);
    add_flag(shots, "--at", "TIME", typed.at,
             "The moment to show, or 'incident' for the step's own; 5s if left out");
    shots.add_flag("--ending", typed.view.ending, "With the lesson's ending open");
    add_picture(shots, typed.picture, ".png", "dark (the default) or light");

    CLI::App& clips = add("clip", "Record the window",
                          [&] { return clip(typed.lesson, typed.clip, typed.view, typed.picture); });
    add_lesson(clips, typed.lesson)->required();
    add_range(clips, typed.view);
    add_flag(clips, "--fps", "N", typed.clip.frame_rate, "Frames a second; 30 if left out");
    add_flag(clips, "--speed", "X", typed.clip.speed, "From 0.02 to 8; the step's own if left out");
    clips.add_flag("--progress", typed.clip.progress, "Print the percentage done after each frame");
    add_picture(clips, typed.picture, ".mp4, .gif, or a folder for PNG frames",
                "dark (the default) or light");
    for (CLI::App* command : {&shots, &clips}) {
        add_view(*command, typed.view);
        command->add_flag("--present", typed.view.present, "In presenter mode");
        add_flag(*command, "--views", "A,B,C", typed.view.views,
                 "One to three machines: 'server' or a client's number");
        add_list(*command, "--camera", "NAME[:ZOOM[:X,Y]]", typed.view.cameras,
                 "step, arena or player, for all views or for each in turn");
        command->add_flag("--stage-only", typed.view.stage_only,
                          "The views and the wire, with no panels or buttons");
        command->add_flag("--no-notes", typed.view.no_notes,
                          "The game as its players see it, with no notes over it");
        command->add_flag("--instruments", typed.view.instruments, "With the instruments open");
        command->add_flag("--solved", typed.view.solved, "With the step's solution applied");
    }
}

void add_workshop_commands(const Add& add, Typed& typed) {
    CLI::App& shares = add("share", "Print a short code for a step, its seed and its changed settings",
                           [&] { return share(typed.lesson, typed.view.solved); });
    add_lesson(shares, typed.lesson)->required();
    shares.add_flag("--solved", typed.view.solved, "With the step's solution applied");

    CLI::App& handouts = add("handout", "Write a course's rules, code and cheat sheet as a PDF",
                             [&] { return handout(typed.lesson.name, typed.picture.output, typed.format); });
    handouts.add_option("-o,--output", typed.picture.output, "The .pdf file to write")
        ->type_name("FILE")
        ->required();
    add_flag(handouts, "--paper", "NAME", typed.format, "a4 (the default) or letter");

    CLI::App& decks = add("slides", "Write all of a course's figures and clips in one theme",
                          [&] { return slides(typed.lesson.name, typed.slides, typed.picture); });
    decks.add_option("-o,--output", typed.picture.output, "The folder to write them in")
        ->type_name("FOLDER")
        ->required();
    add_flag(decks, "--theme", "NAME", typed.picture.theme,
             "light (the default), dark, transparent or transparent-dark");
    add_flag(decks, "--size", "WxH", typed.picture.size, "In pixels; or 1080p (the default), 4k or 4:3");
    add_flag(decks, "--format", "NAME", typed.slides.format,
             "Of the figures: svg (the default), pdf, png or csv");
    add_flag(decks, "--clips", "NAME", typed.slides.clips,
             "mp4, gif, frames or none; mp4 if there is ffmpeg, and otherwise frames");
    for (CLI::App* command : {&handouts, &decks}) {
        command
            ->add_option("COURSE", typed.lesson.name, "A bundled course's id, a course file, or one lesson")
            ->type_name("")
            ->required();
    }
}

void add_hunt_command(const Add& add, Typed& typed) {
    CLI::App& hunts = add("hunt", "Look for the network trouble that breaks a lesson",
                          [&] { return hunt(typed.lesson, typed.hunt); });
    add_lesson(hunts, typed.lesson)->required();
    add_list(hunts, "--holds", "CLAIM", typed.hunt.holds, "What must be true as each run ends");
    add_flag(hunts, "--tries", "N", typed.hunt.tries, "How many runs at most; 1000 if left out");
    add_flag(hunts, "--moves", "A,B", typed.hunt.moves,
             "Only these of lose, spike, outage, hitch, late_join, out_of_range and host");
    add_flag(hunts, "--save", "FILE", typed.hunt.save, "Save the run that breaks it as a .replab file");
    add_flag(hunts, "--threads", "N", typed.hunt.threads, "One for each core if left out");
    hunts.add_flag("--json", typed.hunt.json, "Print the result as JSON");
}

void add_text_commands(const Add& add, Typed& typed) {
    CLI::App& lists = add("list", "List the lessons, or the courses, tickets, settings, metrics or charts",
                          [&] { return list(typed.lesson, typed.list); });
    lists.add_flag("--settings", typed.list.settings, "Every setting's path, value and range");
    lists.add_flag("--metrics", typed.list.metrics, "Every metric");
    lists.add_flag("--charts", typed.list.charts, "Every chart");
    lists.add_flag("--functions", typed.list.functions,
                   "The engine's functions that code can call, as Markdown");
    lists.add_flag("--reference", typed.list.reference, "All three, as Markdown");
    lists.add_flag("--tickets", typed.list.tickets, "The tickets");
    lists.add_flag("--courses", typed.list.courses, "The courses, or the agenda of the one that is named");
    add_lesson(lists, typed.lesson);

    CLI::App& runs =
        add("run", "Run a lesson and print what happened", [&] { return run(typed.lesson, typed.run); });
    add_lesson(runs, typed.lesson)->required();
    runs.add_flag("--explain", typed.run.explain, "Say why each incident happened");
    add_flag(runs, "--save", "FILE", typed.run.save, "Save the run as a .replab file");
    runs.add_flag("--json", typed.run.json, "Print every setting, metric and incident as JSON");

    CLI::App& checks = add("check", "Test lessons' expectations, goals and solutions",
                           [&] { return check(typed.words, typed.lesson, typed.seeds); });
    checks
        .add_option("LESSON", typed.words,
                    "Ids, files, folders or courses; all that are bundled if there is none")
        ->type_name("");
    add_flag(checks, "--seeds", "N", typed.seeds, "How many seeds, from the lesson's own on");
    add_overrides(checks, typed.lesson);

    CLI::App& reads = add("read", "List what replicates in Unreal C++ files or a project",
                          [&] { return read(typed.read); });
    reads.add_option("PATH", typed.read.paths, ".h and .cpp files, or folders")->type_name("")->required();
    reads.add_flag("--json", typed.read.json, "Print it as JSON, with everything that is not run");
    add_flag(reads, "--class", "NAME", typed.read.class_name, "Write a lesson that places this class");
    add_flag(reads, "-o,--output", "FILE", typed.read.output, "That lesson's .toml file");

    CLI::App& imports = add("import", "Turn Unreal's ini or console lines into a [settings] table",
                            [&] { return import_settings(typed.type, typed.profile); });
    imports.add_option("FILE", typed.type, "Read as set on the server")->type_name("")->required();
    add_flag(imports, "--profile", "NAME", typed.profile,
             "A packet simulation profile: the file's own, or Off, Average or Bad");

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
std::vector<std::string> last_word_first(const std::vector<std::string>& typed) {
    std::vector<std::string> words;
    for (int index = size_of(typed) - 1; index > 0; --index) {
        std::string& word = words.emplace_back(typed[index]);
        if (word.starts_with("-.")) word.insert(1, "0");
    }
    return words;
}

int run_command(const std::vector<std::string>& words) {
    CLI::App app{
        "RepLab: a sandbox for learning Unreal Engine's network replication.\nWith no command, it opens the "
        "window.",
        "replab"};
    app.allow_windows_style_options(false);  // or a path that starts with a slash is taken for a flag there
    Typed typed;
    std::optional<int> exit_code;
    app.set_version_flag("--version", "RepLab " REPLAB_VERSION);
    CLI::Option* const lesson = add_lesson(app, typed.lesson);
    lesson->description(lesson->get_description() + "; or a course, a folder of lessons, or an .ini file");
    add_flag(app, "--theme", "NAME", typed.picture.theme, "dark (the default) or light");
    add_flag(app, "--renderer", "NAME", typed.renderer,
             "software, gpu, or auto (the default): the GPU if it is a real one");
    app.add_flag("--present", typed.view.present, "Start in presenter mode");
    const Add add = [&](const std::string& name, const std::string& help,
                        const std::function<int()>& action) -> CLI::App& {
        return *app.add_subcommand(name, help)->callback([&exit_code, action] { exit_code = action(); });
    };
    add_text_commands(add, typed);
    add_hunt_command(add, typed);
    add_picture_commands(add, typed);
    add_workshop_commands(add, typed);
    app.require_subcommand(0, 1);
    for (CLI::App* command : app.get_subcommands({})) command->excludes(lesson);

    try {
        app.parse(last_word_first(words));
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) return app.exit(error);
        const std::string command =
            app.get_subcommands().empty() ? "replab" : "replab " + app.get_subcommands().front()->get_name();
        return refuse({{fmt::format("{}; see '{} --help'", error.what(), command), command}});
    }
    return exit_code ? *exit_code
                     : window(typed.lesson, typed.picture.theme, typed.renderer, typed.view.present);
}

int refuse_output(const std::error_code& cause) {
    std::fprintf(stderr, "standard output: cannot be written: %s\n", cause.message().c_str());
    return exit_bad_input;
}

}  // namespace

int run_command_line(const std::vector<std::string>& words) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);  // so that a write past a file-size limit fails like any other
#endif
    try {
        const int exit_code = run_command(words);
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return exit_code;
        return refuse_output({errno, std::generic_category()});
    } catch (const std::system_error& error) {  // as {fmt} reports a failed write
        if (std::ferror(stdout) == 0 && std::ferror(stderr) == 0) throw;
        return refuse_output(error.code());
    }
}

}  // namespace replab::cli

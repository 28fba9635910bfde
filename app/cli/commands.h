#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/base/result.h"

// One function for each command, with its flags as they were typed. Each returns the exit code.
namespace replab::cli {

inline constexpr int exit_ok = 0;
inline constexpr int exit_claim_failed = 1;
inline constexpr int exit_bad_input = 2;

// Prints them on standard error.
int refuse(const Diagnostics& errors);
// The same, unless there is none.
int conclude(const Diagnostics& errors);

using Flag = std::optional<std::string>;

struct LessonFlags {
    std::string name;
    Flag step;
    std::vector<std::string> settings;
    Flag seed;
    Flag duration;

    [[nodiscard]] bool change_the_run() const { return step || seed || duration || !settings.empty(); }
};

struct PictureFlags {
    std::string output;
    Flag size;
    Flag theme;
    Flag title;
};

// What of a run is shown.
struct ViewFlags {
    Flag chart;
    Flag clients;
    Flag from;
    Flag to;
    std::vector<std::string> versus;
    Flag views;
    std::vector<std::string> cameras;
    bool present = false;
    bool stage_only = false;
    bool no_notes = false;
    bool instruments = false;
    bool solved = false;
    bool ending = false;
};

struct SweepFlags {
    Flag ready;
    std::vector<std::string> varied;
    std::vector<std::string> metrics;
    Flag summary;
    Flag seeds;
    Flag threads;
};

struct ClipFlags {
    Flag frame_rate;
    Flag speed;
    bool progress = false;
};

struct RunFlags {
    bool json = false;
    bool explain = false;
    Flag save;
};

struct HuntFlags {
    std::vector<std::string> holds;
    Flag tries;
    Flag moves;
    Flag save;
    Flag threads;
    bool json = false;
};

struct ListFlags {
    bool settings = false;
    bool metrics = false;
    bool charts = false;
    bool reference = false;
    bool functions = false;
    bool tickets = false;
    bool courses = false;
};

struct SlidesFlags {
    Flag format;
    Flag clips;
};

struct ReadFlags {
    std::vector<std::string> paths;
    Flag class_name;
    Flag output;
    bool json = false;
};

int list(const LessonFlags& lesson, ListFlags what);
int run(const LessonFlags& lesson, const RunFlags& flags);
int read(const ReadFlags& flags);
int hunt(const LessonFlags& lesson, const HuntFlags& flags);
int check(const std::vector<std::string>& names, const LessonFlags& lesson, const Flag& seeds);
int chart(const LessonFlags& lesson, const ViewFlags& view, const PictureFlags& picture);
int sweep(const LessonFlags& lesson, const SweepFlags& flags, const PictureFlags& picture);
int screenshot(const LessonFlags& lesson, const Flag& at, const ViewFlags& view, const PictureFlags& picture);
int clip(const LessonFlags& lesson, const ClipFlags& flags, const ViewFlags& view,
         const PictureFlags& picture);
int share(const LessonFlags& lesson, bool solved);
int handout(const std::string& course, const std::string& output, const Flag& paper);
int slides(const std::string& course, const SlidesFlags& flags, const PictureFlags& picture);
int import_settings(const std::string& file, const Flag& profile);
int quantize(const std::string& type, const std::vector<std::string>& components, const Flag& format,
             bool json);
int window(const LessonFlags& lesson, const Flag& theme, const Flag& renderer, bool present);

// The words are UTF-8, and the first is the program's name.
int run_command_line(const std::vector<std::string>& words);

}  // namespace replab::cli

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
};

struct RunFlags {
    bool json = false;
    bool explain = false;
    Flag save;
};

struct ListFlags {
    bool settings = false;
    bool metrics = false;
    bool charts = false;
};

int list(const LessonFlags& lesson, ListFlags what);
int run(const LessonFlags& lesson, const RunFlags& flags);
int check(const std::vector<std::string>& names, const LessonFlags& lesson, const Flag& seeds);
int chart(const LessonFlags& lesson, const Flag& name, const std::vector<std::string>& versus,
          const PictureFlags& picture);
int screenshot(const LessonFlags& lesson, const Flag& at, const PictureFlags& picture);
int quantize(const std::string& type, const std::vector<std::string>& components, const Flag& format,
             bool json);
int window(const LessonFlags& lesson, const Flag& theme);

int run_command_line(int argc, char** argv);

}  // namespace replab::cli

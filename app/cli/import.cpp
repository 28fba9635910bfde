#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/files/text_file.h"
#include "sim/lesson/write_lesson.h"
#include "sim/unreal/unreal_import.h"

namespace replab::cli {
namespace {

// As comments, so that the whole output can go into a lesson.
void print_remarks(std::string_view heading, const std::vector<Import::Remark>& remarks) {
    if (!remarks.empty()) fmt::print("#\n# {}\n", heading);
    for (auto [line, text] : remarks) {
        std::ranges::replace_if(
            text, [](unsigned char letter) { return letter < 0x20 || letter == 0x7F; }, ' ');
        fmt::print("#   {}{}\n", line > 0 ? fmt::format("line {}: ", line) : "", text);
    }
}

}  // namespace

int import_settings(const std::string& file, const Flag& profile) {
    const Result<std::string> text =
        read_text_file(QString::fromStdString(file), max_import_bytes, StrayBytes::replaced);
    if (!text) return refuse(text.errors());
    const Result<Import> imported = import_unreal(*text, profile.value_or(""));
    if (!imported) {
        Diagnostics errors = imported.errors();
        for (Diagnostic& error : errors) error.source = error.line > 0 ? file : "--profile";
        return refuse(errors);
    }
    for (const auto& [line, warning] : imported->warnings)
        fmt::print(stderr, "{}\n", Diagnostic{"warning: " + warning, file, line}.text());
    fmt::print("[settings]\n{}\n# Read as set on the server. {}\n",
               settings_text(Scenario{}, imported->settings), imported->round_trip());
    if (imported->understood.empty())
        fmt::print("# Nothing in it is a network setting that RepLab models.\n");
    print_remarks("Warnings", imported->warnings);
    print_remarks("Understood", imported->understood);
    print_remarks("Ignored", imported->ignored);
    return exit_ok;
}

}  // namespace replab::cli

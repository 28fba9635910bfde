#include "app/system/terminal.h"

#include <fmt/core.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
// It needs windows.h first.
#include <shellapi.h>

#include <QString>
#endif

namespace replab {

#ifdef _WIN32

namespace {

bool is_unheard = false;

bool leads_somewhere(std::FILE* stream) {
    return _fileno(stream) >= 0 &&
           GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)))) != FILE_TYPE_UNKNOWN;
}

}  // namespace

// A stream that has been sent to a file or a pipe stays there.
void join_terminal() {
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    is_unheard = !has_console && !leads_somewhere(stderr);
    for (std::FILE* const stream : {stdout, stderr}) {
        if (!leads_somewhere(stream)) std::freopen(has_console ? "CONOUT$" : "NUL", "w+", stream);
    }
}

// What main() is given has been through the system's code page, which lacks most letters.
std::vector<std::string> typed_words(std::vector<std::string> /*from_main*/) {
    int count = 0;
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int index = 0; index < count; ++index)
        words.push_back(QString::fromWCharArray(wide[index]).toStdString());
    LocalFree(wide);
    return words;
}

void tell_of_failure(const std::string& text) {
    if (!is_unheard) return fmt::print(stderr, "{}\n", text);
    MessageBoxW(nullptr, QString::fromStdString(text).toStdWString().c_str(), L"RepLab",
                MB_OK | MB_ICONERROR);
}

#else

void join_terminal() {}

std::vector<std::string> typed_words(std::vector<std::string> from_main) {
    return from_main;
}

void tell_of_failure(const std::string& text) {
    fmt::print(stderr, "{}\n", text);
}

#endif

}  // namespace replab

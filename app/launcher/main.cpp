// replab.com, which a Windows terminal picks before replab.exe. A terminal does not wait for a windowed
// program, so this one starts it, waits, and passes on its exit code.
#ifdef _WIN32

#include <windows.h>

#include <cstdio>
#include <string>

int main() {
    constexpr DWORD longest_path = 32'768;
    std::wstring program(longest_path, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), longest_path));
    program.replace(program.size() - 3, 3, L"exe");

    STARTUPINFOW streams{};
    streams.cb = sizeof streams;
    streams.dwFlags = STARTF_USESTDHANDLES;
    streams.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    streams.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    streams.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION started{};
    std::wstring words = GetCommandLineW();
    if (CreateProcessW(program.c_str(), words.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &streams,
                       &started) == 0) {
        std::fputs("replab: replab.exe could not be started. It must be in the same folder.\n", stderr);
        return 2;
    }
    SetConsoleCtrlHandler(nullptr, TRUE);  // Ctrl+C is the program's, which may have to tidy up
    WaitForSingleObject(started.hProcess, INFINITE);
    DWORD exit_code = 2;
    GetExitCodeProcess(started.hProcess, &exit_code);
    return static_cast<int>(exit_code);
}

#endif

#pragma once

#include <array>
#include <csignal>

namespace replab::cli {

// Holds back Ctrl+C and a request to terminate for as long as it lives, so that a command can tidy up first.
class Interruption {
public:
    Interruption() {
        for (const int signal : held) {
            if (std::signal(signal, note) == SIG_IGN) std::signal(signal, SIG_IGN);  // as under nohup
        }
    }
    ~Interruption() {
        for (const int signal : held) {
            if (std::signal(signal, SIG_DFL) == SIG_IGN) std::signal(signal, SIG_IGN);
        }
        if (received_ != 0) std::raise(received_);
    }
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    [[nodiscard]] static bool is_asked_for() { return received_ != 0; }

private:
#ifdef SIGHUP
    static constexpr std::array held{SIGINT, SIGTERM, SIGHUP, SIGPIPE};
#else
    static constexpr std::array held{SIGINT, SIGTERM};
#endif

    static void note(int signal) { received_ = signal; }

    static inline volatile std::sig_atomic_t received_ = 0;
};

}  // namespace replab::cli

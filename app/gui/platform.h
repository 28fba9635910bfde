#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

#include "app/gui/renderer.h"

class QApplication;

namespace replab {

// The QApplication, set up for a real screen or for none.
class Platform {
public:
    enum class Screen : std::uint8_t { real, none };

    // Before any is made. Qt may find the program's folder by it.
    static void note_program(const char* as_called) { program_ = as_called; }

    // Says why the program cannot go on, and ends it.
    [[noreturn]] static void give_up(const std::string& cause);

    // Where there is no screen to be had, it says what works without one and ends the program.
    explicit Platform(Screen screen, Renderer renderer = Renderer::automatic);
    ~Platform();
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;

private:
    static inline std::string program_;
    std::array<char*, 2> arguments_{program_.data(), nullptr};  // the rest are not Qt's to read
    int argument_count_ = 1;
    std::unique_ptr<QApplication> application_;
};

}  // namespace replab

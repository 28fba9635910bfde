#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include "app/gui/renderer.h"

class QApplication;

namespace replab {

// The QApplication, set up for a real screen or for none.
class Platform {
public:
    enum class Screen : std::uint8_t { real, none };

    // Where there is no screen to be had, it says what works without one and ends the program.
    explicit Platform(Screen screen, Renderer renderer = Renderer::automatic);
    ~Platform();
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;

private:
    std::array<char, 7> name_{"replab"};
    std::array<char*, 2> arguments_{name_.data(), nullptr};
    int argument_count_ = 1;
    std::unique_ptr<QApplication> application_;
};

}  // namespace replab

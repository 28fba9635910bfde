#pragma once

#include <QString>
#include <array>
#include <cstdint>
#include <string_view>

namespace replab {

enum class Renderer : std::uint8_t { automatic, software, gpu };
inline constexpr std::array<std::string_view, 3> renderer_names{"auto", "software", "gpu"};

// By the name that a driver gives itself.
bool is_emulated_gpu(const QString& driver);

// Once the application exists, and before any window does.
void choose_renderer(Renderer wanted);

}  // namespace replab

#pragma once

#include <QSize>
#include <QString>

#include "app/charts/chart_painter.h"
#include "sim/base/result.h"

namespace replab {

enum class ChartFormat : std::uint8_t { svg, pdf, png, csv };
enum class ChartTheme : std::uint8_t { light, dark, transparent };

inline constexpr std::array<std::string_view, 4> chart_format_names{"svg", "pdf", "png", "csv"};
inline constexpr std::array<std::string_view, 3> chart_theme_names{"light", "dark", "transparent"};

struct ChartPage {
    QSize size{1920, 1080};
    ChartTheme theme = ChartTheme::light;

    [[nodiscard]] ChartStyle style() const;
};

// By the file's ending.
Result<ChartFormat> chart_format_of(const QString& path);

// Needs a QApplication, but no display. Gives what went wrong.
Diagnostics export_chart(const Figure& figure, const ChartPage& page, const QString& path);

}  // namespace replab

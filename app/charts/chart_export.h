#pragma once

#include <QImage>
#include <QSize>
#include <QString>

#include "app/charts/chart_painter.h"
#include "sim/base/result.h"

namespace replab {

enum class ChartFormat : std::uint8_t { svg, pdf, png, csv };
enum class ChartTheme : std::uint8_t { light, dark, transparent, transparent_dark };

inline constexpr std::array<std::string_view, 4> chart_format_names{"svg", "pdf", "png", "csv"};
inline constexpr std::array<std::string_view, 4> chart_theme_names{"light", "dark", "transparent",
                                                                   "transparent-dark"};

struct ChartPage {
    QSize size{1920, 1080};
    ChartTheme theme = ChartTheme::light;
    double text_scale = 1;
    int dots_per_inch = 96;

    [[nodiscard]] ChartStyle style() const;
};

struct PagePreset {
    std::string_view name;
    std::string_view label;
    ChartPage page;
};

// The paper column is 3.5 inches wide, with text of 7 points.
inline constexpr std::array page_presets{
    PagePreset{"1080p", "1080p", {}}, PagePreset{"4k", "4K", {.size = {3840, 2160}}},
    PagePreset{"4:3", "4:3", {.size = {1600, 1200}, .text_scale = 1.2}},
    PagePreset{"paper", "Paper column", {.size = {1050, 780}, .text_scale = 1.78, .dots_per_inch = 300}}};

inline constexpr int longest_title = 200;

QImage image_of(const Figure& figure, const ChartPage& page);

// By the file's ending.
Result<ChartFormat> chart_format_of(const QString& path);

// Needs a QApplication, but no display. A .csv file gets `csv`. Gives what went wrong.
Diagnostics export_chart(const Figure& figure, const std::string& csv, const ChartPage& page,
                         const QString& path);

}  // namespace replab

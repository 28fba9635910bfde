#pragma once

#include "app/charts/chart_export.h"
#include "app/cli/flags.h"
#include "app/gui/main_window.h"

namespace replab::cli {

// Reads the flags of the commands that make pictures.

Result<ChartPage> read_page(const PictureFlags& picture);
Result<std::pair<Time, Time>> read_range(const ViewFlags& view, Time end);
Result<Watched> read_clients(const std::string& text, int players);

// The window as a screenshot or a clip shows it.
struct Shot {
    std::optional<ChosenLesson> chosen{};
    QSize size{};
    bool dark = true;
    ViewFlags flags{};
    ViewList views{};
    std::optional<Watched> clients{};
    std::vector<Assignment> versus{};

    // Of the step that the window opens on.
    [[nodiscard]] const Staging& staging() const;
    void set_up(MainWindow& window) const;
};

Result<Shot> read_shot(const LessonFlags& lesson, const ViewFlags& view, const PictureFlags& picture);

}  // namespace replab::cli

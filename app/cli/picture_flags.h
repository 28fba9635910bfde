#pragma once

#include "app/charts/chart_export.h"
#include "app/cli/flags.h"
#include "app/gui/main_window.h"
#include "app/gui/stage/camera.h"

namespace replab::cli {

// Reads the flags of the commands that make pictures.

Result<ChartPage> read_page(const PictureFlags& picture);
// The same, whatever the file is.
Result<ChartPage> read_page_look(const PictureFlags& picture);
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
    std::vector<Camera> cameras{};

    // Of the step that the window opens on.
    [[nodiscard]] const Staging& staging() const;
    void set_up(MainWindow& window) const;
};

Result<Shot> read_shot(const LessonFlags& lesson, const ViewFlags& view, const PictureFlags& picture);

struct ClipPlan {
    [[nodiscard]] double frames() const;

    std::pair<Time, Time> range;
    double speed = 1;
    double frame_rate = 30;
    bool prints_progress = false;
};

// What `clip` and `sweep` do once their flags are read. Both need a Platform, and give what went wrong.
Diagnostics record_clip(const Shot& shot, const ClipPlan& plan, const QString& path);
Diagnostics export_sweep(const Sweep& sweep, const Lesson& lesson, int threads, const ChartPage& page,
                         const QString& path);

}  // namespace replab::cli

#include "app/gui/exporter.h"

#include <QDir>

#include "app/gui/file_dialogs.h"
#include "app/look/glyphs.h"
#include "sim/study/caption.h"

namespace replab {

void Exporter::open(const Chart& chart) {
    if (std::exchange(active_, true)) return;
    was_playing_ = playback_.playing();
    playback_.setPlaying(false);
    error_.clear();
    setChart(static_cast<int>(&chart - all_charts().data()));
}

void Exporter::close() {
    if (!std::exchange(active_, false)) return;
    playback_.setPlaying(was_playing_);
    emit changed();
}

void Exporter::setChart(int chart) {
    chart_ = chart;
    const Watched watched = playback_.watched();
    playback_.with_experiment([&](const Experiment& experiment) {
        const Run& run = experiment.run();
        const Run* const pinned = experiment.pinned();
        const ChartView view{watched, 0s, std::chrono::floor<std::chrono::seconds>(run.end()) + 1s,
                             playback_.staging().follow};
        figure_ = pinned != nullptr ? figure_of(all_charts()[chart], *pinned, run, view)
                                    : figure_of(all_charts()[chart], run, view);
        figure_.footer =
            pinned != nullptr ? footer_of(*pinned, run, lesson_.scenario) : footer_of(run, lesson_.scenario);
    });
    emit changed();
}

void Exporter::askWhereToSave() {
    const QString ending = qt_text(chart_format_names.at(format_));
    const QString name =
        QStringLiteral("%1-%2.%3").arg(qt_text(lesson_.id), qt_text(all_charts()[chart_].name), ending);
    ask_where_to_save(*this, tr("Export chart"), QDir{folder_}.absoluteFilePath(name),
                      [this](const QString& path) { save(path); });
}

void Exporter::save(const QString& path) {
    folder_ = QFileInfo{path}.absolutePath();
    error_ = qt_text(text_of(export_chart(figure_, page(), path)));
    emit changed();
    if (!error_.isEmpty()) return;
    close();
    emit saved(path);
}

QStringList Exporter::charts() {
    QStringList names;
    for (const Chart& each : all_charts()) names.append(qt_text(each.tab));
    return names;
}

QStringList Exporter::formats() {
    QStringList names;
    for (const std::string_view name : chart_format_names) names.append(qt_text(name).toUpper());
    return names;
}

QStringList Exporter::themes() {
    return {tr("Light"), tr("Dark"), tr("Transparent")};
}

}  // namespace replab

#include "app/gui/dialogs/exporter.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

#include "app/files/write_file.h"
#include "app/gui/dialogs/command_words.h"
#include "app/gui/dialogs/file_dialogs.h"
#include "app/look/qt_text.h"
#include "sim/figures/slide.h"

namespace replab {

Exporter::Exporter() {
    connect(this, &Exporter::chosen, this, &Exporter::refresh);
    seeking_.setSingleShot(true);
    connect(&seeking_, &QTimer::timeout, this, &Exporter::refresh);
    connect(this, &Sheet::activeChanged, this, [this] {
        if (active()) return;
        seeking_.stop();
        source_.reset();
    });
}

// What was typed for a chart is still there when the same one is exported again.
void Exporter::open(ExportSource source, const Chart& chart) {
    const int chosen_chart = static_cast<int>(&chart - all_charts().data());
    const std::pair subject{source.lesson.source, source.step};
    const bool is_again = std::exchange(subject_, subject) == subject && chosen_chart == chart_;
    chart_ = chosen_chart;
    ready_ = true;
    crowd_ = size_of(source.run.world().seats()) > most_clients_drawn_singly;
    const QString until_playhead =
        tr("%1 s").arg(std::max<Time>(std::chrono::ceil<std::chrono::seconds>(source.playhead), 1s) / 1s);
    if (!is_again) title_.clear();
    if (!is_again) from_ = tr("0 s");
    if (!is_again || to_ == offered_to_) to_ = until_playhead;
    offered_to_ = until_playhead;
    source_ = std::move(source);
    emit chosen();
    show();
}

void Exporter::open(Finished sweep) {
    sweep_ = std::move(sweep);
    source_.reset();
    subject_ = {};
    title_.clear();
    emit chosen();
    show();
}

void Exporter::refresh() {
    const Result<std::pair<Time, Time>> range = source_ ? source_->read_range(from_, to_) : range_;
    complain(range.errors());
    if (range) range_ = *range;
    const bool was_ready = std::exchange(ready_, !source_ || source_->work_toward(range_.second));
    if (!ready_) {
        seeking_.start(0);
        if (was_ready) emit changed();
        return;
    }
    figure_ = source_ ? figure_for(all_charts()[chart_]) : sweep_.figure;
    usual_title_ = qt_text(figure_.title);
    if (!title_.isEmpty()) figure_.title = title_.toStdString();
    emit changed();
}

Figure Exporter::figure_for(const Chart& chart) const {
    const ChartView view{source_->watched, range_.first, range_.second,
                         source_->lesson.staging_for(source_->step).follow, crowd_};
    return figure_of(Slide{&chart, "", view}, source_->run, source_->changed ? &*source_->changed : nullptr,
                     source_->lesson.scenario);
}

ChartPage Exporter::page() const {
    ChartPage page = page_presets.at(preset_).page;
    page.theme = static_cast<ChartTheme>(theme_);
    return page;
}

QString Exporter::command() const {
    QStringList words = sweep_.words;
    if (source_) {
        // The charts that are never of a crowd still show the two clients.
        const bool is_crowd = crowd_ && figure_of(all_charts()[chart_], source_->run, {.crowd = true}).spread;
        words = QStringList{"chart"} << source_->words() << "--chart" << qt_text(all_charts()[chart_].name)
                                     << "--clients" << (is_crowd ? "all" : source_->clients_word());
        if (range_.first > 0s) words << "--from" << time_word(range_.first);
        words << "--to" << time_word(range_.second);
    }
    if (!title_.isEmpty()) words << "--title" << title_;
    if (preset_ != 0) words << "--size" << qt_text(page_presets.at(preset_).name);
    if (theme_ != 0) words << "--theme" << qt_text(chart_theme_names.at(theme_));
    return command_of(words << "-o" << file_name(stem_of(all_charts()[chart_])));
}

QString Exporter::stem_of(const Chart& chart) const {
    return source_ ? qt_text(source_->lesson.id) + u'-' + qt_text(chart.name) : sweep_.name;
}

QString Exporter::file_name(const QString& stem) const {
    return stem + u'.' + qt_text(chart_format_names.at(format_));
}

void Exporter::askWhereToSave() {
    ask_where_to_save(*this, tr("Export chart"),
                      QDir{folder_}.absoluteFilePath(file_name(stem_of(all_charts()[chart_]))),
                      [this](const QString& path) {
                          folder_ = QFileInfo{path}.absolutePath();
                          if (!active() || !complain(export_chart(figure_, csv(), page(), path))) return;
                          close();
                          emit notice(saved_text(path));
                      });
}

void Exporter::askWhereToSaveAll() {
    ask_for_folder(*this, tr("Export every chart into a folder"),
                   [this](const QString& folder) { save_all(folder); });
}

// Nobody was asked about each name, so no file is replaced.
void Exporter::save_all(const QString& folder) {
    if (!source_) return;
    folder_ = folder;
    for (const Chart& chart : all_charts()) {
        const Figure figure = &chart == &all_charts()[chart_] ? figure_ : figure_for(chart);
        const QString path = unused_path(folder, stem_of(chart), file_name({}));
        if (!complain(export_chart(figure, csv_of(figure), page(), path))) return;
    }
    close();
    emit notice(tr("Saved %1 charts in %2").arg(all_charts().size()).arg(QDir::toNativeSeparators(folder)));
}

void Exporter::askWhereToSaveRun() {
    ask_where_to_save(*this, tr("Save the run"), QDir{folder_}.absoluteFilePath(source_->saved_run_name()),
                      [this](const QString& path) {
                          if (!source_) return;
                          source_->save(path, *this, [this, path](const Diagnostics& errors) {
                              if (complain(errors)) emit notice(saved_text(path));
                          });
                      });
}

void Exporter::copy() {
    const bool is_table = static_cast<ChartFormat>(format_) == ChartFormat::csv;
    is_table ? QGuiApplication::clipboard()->setText(qt_text(csv()))
             : QGuiApplication::clipboard()->setImage(image_of(figure_, page()));
    emit notice(is_table ? tr("Copied the numbers") : tr("Copied the picture"));
}

QString Exporter::twoClients() const {
    return source_ ? tr("Clients %1").arg(source_->clients_word().replace(u',', tr(" and "))) : QString{};
}

QStringList Exporter::charts() {
    return texts_of(all_charts(), &Chart::tab);
}

QStringList Exporter::formats() {
    return {"SVG", "PDF", "PNG", "CSV"};
}

QStringList Exporter::themes() {
    return {tr("Light"), tr("Dark"), tr("Transparent, for a light slide"),
            tr("Transparent, for a dark slide")};
}

QStringList Exporter::presets() {
    return texts_of(page_presets, &PagePreset::label);
}

}  // namespace replab

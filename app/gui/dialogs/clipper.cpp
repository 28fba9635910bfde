#include "app/gui/dialogs/clipper.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include "app/files/write_file.h"
#include "app/gui/dialogs/command_words.h"
#include "app/gui/dialogs/file_dialogs.h"
#include "app/jobs/clip_writer.h"
#include "app/look/qt_text.h"
#include "sim/base/text.h"
#include "sim/lesson/framing.h"

namespace replab {
namespace {

constexpr std::array<std::string_view, 3> endings{".mp4", ".gif", ""};
constexpr int png_frames = 2;

}  // namespace

Clipper::Clipper() {
    connect(this, &Clipper::changed, this, [this] {
        if (!source_) return;
        const Result<std::pair<Time, Time>> range = source_->read_range(from_, to_);
        complain(range.errors());
    });
    connect(&recorder_, &QProcess::readyReadStandardOutput, this, [this] {
        while (recorder_.canReadLine()) percent_ = recorder_.readLine().trimmed().toInt();
        emit progressed();
    });
    connect(this, &Sheet::activeChanged, this, &Clipper::let_go_of_the_run);
    connect(&recorder_, &QProcess::finished, this, &Clipper::finish);
    connect(&recorder_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError cause) {
        if (cause == QProcess::FailedToStart) finish(1, QProcess::NormalExit);
    });
}

Clipper::~Clipper() {
    recorder_.disconnect();
    disconnect();
    cancel();
}

// A killed program cannot tidy up after itself.
void Clipper::cancel() {
    if (recorder_.state() == QProcess::NotRunning)
        return percent_ < 0 ? void() : finish(1, QProcess::CrashExit);
    recorder_.waitForStarted();
    QDir scratch = ClipWriter::scratch_folder(path_, recorder_.processId());
    recorder_.kill();
    recorder_.waitForFinished();
    scratch.removeRecursively();
}

void Clipper::open(ExportSource source, const Look& look) {
    const auto [from, to] = clip_range(source.playhead, Playback::rate_of(look.speed),
                                       std::max(source.end, source.run.start().duration));
    from_ = tr("%1 s").arg(qt_text(number_text(seconds(from), 2)));
    to_ = tr("%1 s").arg(qt_text(number_text(seconds(to), 2)));
    if (!ClipWriter::has_ffmpeg()) format_ = png_frames;
    source_ = std::move(source);
    look_ = look;
    speed_ = look.speed;
    layout_ = look.present ? 1 : 0;
    notes_ = look.notes;
    emit changed();
    show();
}

QStringList Clipper::formats() {
    return {"MP4", "GIF", tr("PNG frames")};
}

QStringList Clipper::sizes() {
    return {"1280x720", "1920x1080", "1024x768"};
}

QString Clipper::command() const {
    return source_ && source_->read_range(from_, to_) ? command_of(words_for(source_->words(), file_name()))
                                                      : QString{};
}

QString Clipper::length() const {
    if (!source_) return {};
    const auto range = source_->read_range(from_, to_);
    if (!range) return {};
    const auto [from, to] = *range;
    return tr("It will last %1 s.")
        .arg(qt_text(number_text(seconds(to - from) / Playback::rate_of(speed_), 1)));
}

QString Clipper::file_name() const {
    return qt_text(source_->lesson.id) + QStringLiteral("-clip") + qt_text(endings.at(format_));
}

QStringList Clipper::words_for(const QStringList& run, const QString& path) const {
    const auto [from, to] = *source_->read_range(from_, to_);
    QStringList words = QStringList{"clip"}
                        << run << "--from" << time_word(from) << "--to" << time_word(to) << "--speed"
                        << qt_text(number_text(Playback::rate_of(speed_))) << "--chart" << look_.tab
                        << "--views"
                        << texts_of(source_->changed ? source_->views : look_.views, view_text).join(u',')
                        << "--size" << sizes().at(size_);
    const CameraPlan& staged = source_->lesson.staging_for(source_->step).camera;
    for (const Camera& camera : look_.cameras) {
        if (look_.cameras.size() > 1 || camera != Camera{staged})
            words << "--camera" << qt_text(camera_text(camera, staged));
    }
    if (!look_.dark)
        words << "--theme"
              << "light";
    if (layout_ > 0) words << (layout_ == 1 ? "--present" : "--stage-only");
    if (!notes_) words << "--no-notes";
    return words << "-o" << path;
}

void Clipper::askWhereToRecord() {
    if (!source_ || !source_->read_range(from_, to_)) return;
    if (format_ != png_frames)
        return ask_where_to_save(*this, tr("Record a clip"), QDir{}.absoluteFilePath(file_name()),
                                 [this](const QString& path) { record(path); });
    ask_for_folder(*this, tr("Choose where the folder of frames goes"),
                   [this](const QString& folder) { record(unused_path(folder, file_name())); });
}

void Clipper::record(const QString& path) {
    if (!source_ || !source_->read_range(from_, to_)) return;
    const QString saved = scratch_.emplace().filePath(QStringLiteral("take.replab"));
    path_ = path;
    percent_ = 0;
    emit progressed();
    source_->save(saved, *this, [this, saved](const Diagnostics& errors) {
        if (!scratch_ || !saved.startsWith(scratch_->path())) return;  // it was cancelled
        if (errors.empty()) return start_recorder(saved);
        finish(1, QProcess::NormalExit);
        complain(errors);
    });
}

void Clipper::start_recorder(const QString& saved) {
    if (!source_->read_range(from_, to_)) return cancel();
    recorder_.start(QStandardPaths::findExecutable(QStringLiteral(REPLAB_FILE_NAME),
                                                   {QCoreApplication::applicationDirPath()}),
                    words_for(QStringList{saved} + source_->versus_words(), path_) << "--progress");
}

void Clipper::finish(int exit_code, QProcess::ExitStatus status) {
    percent_ = -1;
    emit progressed();
    scratch_.reset();
    if (status == QProcess::CrashExit || exit_code == 0) {
        if (status == QProcess::NormalExit) close();
        let_go_of_the_run();
        return emit notice(status == QProcess::CrashExit ? tr("The recording was stopped")
                                                         : saved_text(path_));
    }
    const QByteArray said = recorder_.isOpen() ? recorder_.readAllStandardError().trimmed() : QByteArray{};
    complain({{said.isEmpty() ? recorder_.errorString().toStdString() : said.toStdString()}});
    show();
}

void Clipper::let_go_of_the_run() {
    if (!active() && percent_ < 0) source_.reset();
}

}  // namespace replab

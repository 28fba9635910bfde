#include "app/jobs/clip_writer.h"

#include <QCoreApplication>
#include <QStandardPaths>
#include <filesystem>

#include "app/files/write_file.h"

namespace replab {
namespace {

bool is_folder_of_frames(const QString& path) {
    return QFileInfo{path}.suffix().isEmpty() || QFileInfo{path}.isDir();
}

QString frame_name(int frame) {
    return QStringLiteral("frame-%1.png").arg(frame, 5, 10, QChar{u'0'});
}

// It is on the clip's own disk, so that frames can be moved from it.
QString nearest_folder(const QString& path) {
    QFileInfo place{QDir::cleanPath(QFileInfo{path}.absoluteFilePath())};
    while (!place.isDir() && !place.isRoot()) place.setFile(place.absolutePath());
    return place.absoluteFilePath();
}

Diagnostics refusal(const QString& path, const QString& cause) {
    return {{cause.toStdString(), path.toStdString()}};
}

Diagnostics check_folder_of_frames(const QString& path, int frames) {
    const QDir parent{nearest_folder(path)};
    const QString first_new = parent.relativeFilePath(QFileInfo{path}.absoluteFilePath()).section(u'/', 0, 0);
    if (!QFileInfo{path}.isDir() && parent.exists(first_new))
        return refusal(path, "cannot be made into a folder: a file is in the way");
    if (QDir{path}.exists(frame_name(frames + 1)))
        return refusal(path, "holds the frames of a longer clip; empty it, or name another folder");
    Diagnostics errors = check_writable(parent.filePath(QFileInfo{path}.isDir() ? frame_name(1) : first_new));
    for (Diagnostic& error : errors) error.source = path.toStdString();
    return errors;
}

}  // namespace

ClipWriter::ClipWriter(const QString& path)
    : path_(path), scratch_(scratch_folder(path, QCoreApplication::applicationPid())) {}

ClipWriter::~ClipWriter() {
    ffmpeg_.kill();
    ffmpeg_.waitForFinished();
    scratch_.removeRecursively();
}

bool ClipWriter::has_ffmpeg() {
    return !QStandardPaths::findExecutable(QStringLiteral("ffmpeg")).isEmpty();
}

QDir ClipWriter::scratch_folder(const QString& path, qint64 process) {
    return {QDir{nearest_folder(path)}.filePath(QStringLiteral(".replab-clip-%1").arg(process))};
}

Diagnostics ClipWriter::check(const QString& path, int frames) {
    if (is_folder_of_frames(path)) return check_folder_of_frames(path, frames);
    const QString ending = QFileInfo{path}.suffix().toLower();
    if (ending != u"mp4" && ending != u"gif")
        return refusal(path, "a clip is an .mp4 file, a .gif file, or a folder with no ending");
    if (!has_ffmpeg())
        return refusal(
            path,
            "this takes ffmpeg, which is not installed; install it, or name a folder to get PNG frames");
    return check_writable(path);
}

Diagnostics ClipWriter::open(QSize size, int frame_rate) {
    std::error_code error;
    std::filesystem::create_directory(scratch_.filesystemPath(), error);
    if (error) return cannot_write(path_, QString::fromLocal8Bit(error.message().c_str()));
    if (is_folder_of_frames(path_)) return {};

    const QString ending = QFileInfo{path_}.suffix().toLower();
    video_ = scratch_.filePath("clip." + ending);
    // A GIF gets a palette of its own colours. H.264 wants even sides.
    const QString encoding =
        ending == u"gif" ? "-vf split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"
                         : "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p -crf 18 -movflags +faststart";
    const QString arguments =
        QStringLiteral("-xerror -loglevel error -f rawvideo -pix_fmt rgb0 -s %1x%2 -r %3 -i - %4")
            .arg(size.width())
            .arg(size.height())
            .arg(frame_rate)
            .arg(encoding);
    ffmpeg_.start(QStringLiteral("ffmpeg"), arguments.split(u' ') << video_);
    return ffmpeg_.waitForStarted() ? Diagnostics{} : ffmpeg_failure();
}

Diagnostics ClipWriter::add(const QImage& frame) {
    if (video_.isEmpty()) {
        constexpr int quick_compression = 70;
        Diagnostics errors = write_png(scratch_.filePath(frame_name(++written_)),
                                       frame.convertToFormat(QImage::Format_RGB32), quick_compression);
        for (Diagnostic& error : errors) error.source = path_.toStdString();
        return errors;
    }
    const QImage pixels = frame.convertToFormat(QImage::Format_RGBX8888);
    ffmpeg_.write(reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes());
    while (ffmpeg_.bytesToWrite() > 0) {
        if (!ffmpeg_.waitForBytesWritten(-1)) return ffmpeg_failure();
    }
    return ffmpeg_.state() == QProcess::Running ? Diagnostics{} : ffmpeg_failure();
}

Diagnostics ClipWriter::finish() {
    if (video_.isEmpty()) return move_frames();
    ffmpeg_.closeWriteChannel();
    ffmpeg_.waitForFinished(-1);
    // ffmpeg can exit with 0 although it could not write the end of the file.
    ffmpeg_.setReadChannel(QProcess::StandardError);
    QFile video{video_};
    if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0 ||
        ffmpeg_.bytesAvailable() > 0 || !video.open(QIODevice::ReadOnly))
        return ffmpeg_failure();
    return write_file(path_, video.readAll());
}

Diagnostics ClipWriter::move_frames() {
    const std::filesystem::path folder = QDir{path_}.filesystemAbsolutePath();
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    for (int frame = 1; frame <= written_ && !error; ++frame) {
        const std::string name = frame_name(frame).toStdString();
        std::filesystem::rename(scratch_.filesystemPath() / name, folder / name, error);
    }
    return error ? cannot_write(path_, QString::fromLocal8Bit(error.message().c_str())) : Diagnostics{};
}

Diagnostics ClipWriter::ffmpeg_failure() {
    ffmpeg_.waitForFinished(1000);
    const QString said = QString::fromLocal8Bit(ffmpeg_.readAllStandardError()).trimmed();
    return cannot_write(path_, "ffmpeg failed: " + (said.isEmpty() ? ffmpeg_.errorString() : said));
}

}  // namespace replab

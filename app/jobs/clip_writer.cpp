#include "app/jobs/clip_writer.h"

#include <QDir>
#include <QStandardPaths>

#include "app/files/write_file.h"

namespace replab {

bool ClipWriter::has_ffmpeg() {
    return !QStandardPaths::findExecutable(QStringLiteral("ffmpeg")).isEmpty();
}

Diagnostics ClipWriter::open(const QString& path, QSize size, int frame_rate, int frames) {
    path_ = path;
    const QFileInfo file{path};
    const QString ending = file.suffix().toLower();
    if (ending.isEmpty() || file.isDir()) return open_folder(frames);
    if (ending != u"mp4" && ending != u"gif")
        return fail("a clip is an .mp4 file, a .gif file, or a folder with no ending");
    if (!has_ffmpeg())
        return fail(
            "this takes ffmpeg, which is not installed; install it, or name a folder to get PNG frames");
    if (Diagnostics errors = check_folder_of(path); !errors.empty()) return errors;

    video_ = scratch_.filePath("clip." + ending);
    // A GIF gets a palette of its own colours. H.264 wants even sides.
    const QString encoding =
        ending == u"gif" ? "-vf split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"
                         : "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p -crf 18 -movflags +faststart";
    const QString arguments =
        QStringLiteral("-loglevel error -f rawvideo -pix_fmt rgb0 -s %1x%2 -r %3 -i - %4")
            .arg(size.width())
            .arg(size.height())
            .arg(frame_rate)
            .arg(encoding);
    ffmpeg_.start(QStringLiteral("ffmpeg"), arguments.split(u' ') << video_);
    return ffmpeg_.waitForStarted() ? Diagnostics{} : ffmpeg_failure();
}

Diagnostics ClipWriter::open_folder(int frames) {
    if (!QDir{}.mkpath(path_)) return fail("cannot be made into a folder");
    if (QFileInfo::exists(frame_path(frames + 1)))
        return fail("holds the frames of a longer clip; empty it, or name another folder");
    return {};
}

Diagnostics ClipWriter::add(const QImage& frame) {
    if (video_.isEmpty()) {
        constexpr int quick_compression = 70;
        return write_png(frame_path(++written_), frame.convertToFormat(QImage::Format_RGB32),
                         quick_compression);
    }
    const QImage pixels = frame.convertToFormat(QImage::Format_RGBX8888);
    ffmpeg_.write(reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes());
    while (ffmpeg_.bytesToWrite() > 0) {
        if (!ffmpeg_.waitForBytesWritten(-1)) return ffmpeg_failure();
    }
    return ffmpeg_.state() == QProcess::Running ? Diagnostics{} : ffmpeg_failure();
}

Diagnostics ClipWriter::finish() {
    if (video_.isEmpty()) return {};
    ffmpeg_.closeWriteChannel();
    ffmpeg_.waitForFinished(-1);
    QFile video{video_};
    if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0 ||
        !video.open(QIODevice::ReadOnly))
        return ffmpeg_failure();
    return write_file(path_, video.readAll());
}

QString ClipWriter::frame_path(int frame) const {
    return QDir{path_}.filePath(QStringLiteral("frame-%1.png").arg(frame, 5, 10, QChar{u'0'}));
}

Diagnostics ClipWriter::ffmpeg_failure() {
    ffmpeg_.waitForFinished(1000);
    const QString said = QString::fromLocal8Bit(ffmpeg_.readAllStandardError()).trimmed();
    return fail("ffmpeg failed: " + (said.isEmpty() ? ffmpeg_.errorString() : said));
}

}  // namespace replab

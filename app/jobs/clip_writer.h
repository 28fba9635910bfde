#pragma once

#include <QDir>
#include <QImage>
#include <QProcess>

#include "sim/base/result.h"

namespace replab {

// Frames to a folder of PNG files, or through ffmpeg to an .mp4 or a .gif. They gather in a scratch folder,
// so a clip that is never finished leaves nothing behind and replaces nothing.
class ClipWriter {
public:
    explicit ClipWriter(const QString& path);
    ~ClipWriter();
    ClipWriter(const ClipWriter&) = delete;
    ClipWriter& operator=(const ClipWriter&) = delete;

    // Each of these gives what went wrong.
    static Diagnostics check(const QString& path, int frames);
    Diagnostics open(QSize size, int frame_rate);
    Diagnostics add(const QImage& frame);
    Diagnostics finish();

    static bool has_ffmpeg();
    // For whoever has killed the process that was writing the clip, and must tidy up after it.
    static QDir scratch_folder(const QString& path, qint64 process);

private:
    Diagnostics move_frames();
    Diagnostics ffmpeg_failure();

    QString path_;
    QDir scratch_;
    QString video_;  // in `scratch_`; empty for frames
    int written_ = 0;
    QProcess ffmpeg_;
};

}  // namespace replab

#pragma once

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

#include "sim/base/result.h"

namespace replab {

// Frames to a folder of PNG files, or through ffmpeg to an .mp4 or a .gif.
class ClipWriter {
public:
    // Each of these gives what went wrong.
    Diagnostics open(const QString& path, QSize size, int frame_rate, int frames);
    Diagnostics add(const QImage& frame);
    // Only now does a video replace any older file.
    Diagnostics finish();

    static bool has_ffmpeg();

private:
    Diagnostics open_folder(int frames);
    [[nodiscard]] QString frame_path(int frame) const;
    [[nodiscard]] Diagnostics fail(const QString& cause) const {
        return {{cause.toStdString(), path_.toStdString()}};
    }
    Diagnostics ffmpeg_failure();

    QString path_;
    QString video_;  // in `scratch_`; empty for frames
    int written_ = 0;
    QTemporaryDir scratch_;
    QProcess ffmpeg_;
};

}  // namespace replab

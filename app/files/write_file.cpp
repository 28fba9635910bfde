#include "app/files/write_file.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QSaveFile>
#include <filesystem>

namespace replab {
namespace {

// Unbuffered, because QSaveFile::commit does not notice when its last flush fails.
Diagnostics open_to_replace(QSaveFile& file) {
    const QString path = file.fileName();
    const QFileInfo existing{path};
    if (existing.isDir()) return cannot_write(path, "it is a folder");
    if (existing.exists() && !existing.isFile()) return cannot_write(path, "it is a device or a pipe");
    if (!existing.absoluteDir().exists()) return cannot_write(path, "its folder is missing");
    std::error_code error;
    if (!std::filesystem::exists(existing.filesystemFilePath(), error) && error)
        return cannot_write(path, QString::fromLocal8Bit(error.message().c_str()));
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return cannot_write(path, file.errorString());
    return {};
}

}  // namespace

Diagnostics cannot_write(const QString& path, const QString& cause) {
    return {{"cannot be written: " + cause.toStdString(), path.toStdString()}};
}

Diagnostics check_writable(const QString& path) {
    QSaveFile trial{path};
    return open_to_replace(trial);
}

Diagnostics write_file(const QString& path, const QByteArray& content) {
    QSaveFile file{path};
    if (Diagnostics errors = open_to_replace(file); !errors.empty()) return errors;
    // A short write gives no cause. The write after it fails, and does.
    for (QByteArrayView rest{content}; !rest.empty();) {
        const qint64 written = file.write(rest.data(), rest.size());
        if (written <= 0) return cannot_write(path, file.errorString());
        rest = rest.sliced(written);
    }
    return file.commit() ? Diagnostics{} : cannot_write(path, file.errorString());
}

Diagnostics write_png(const QString& path, const QImage& image, int quality) {
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    if (!image.save(&png, "PNG", quality))
        return cannot_write(path, "there is not enough memory for the picture");
    return write_file(path, png.data());
}

QString unused_path(const QString& folder, const QString& stem, const QString& ending) {
    QString name = stem + ending;
    for (int copy = 2; QDir{folder}.exists(name); ++copy) name = stem + u'-' + QString::number(copy) + ending;
    return QDir{folder}.filePath(name);
}

}  // namespace replab

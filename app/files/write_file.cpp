#include "app/files/write_file.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QSaveFile>

namespace replab {

Diagnostics check_folder_of(const QString& path) {
    if (QFileInfo{QFileInfo{path}.absolutePath()}.isWritable()) return {};
    return {{"cannot be written: its folder is missing or read-only", path.toStdString()}};
}

Diagnostics write_file(const QString& path, const QByteArray& content) {
    const QFileInfo existing{path};
    if (existing.isDir()) return {{"cannot be written: it is a folder", path.toStdString()}};
    QSaveFile file{path};
    if (file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.commit()) return {};
    return {{"cannot be written: " + file.errorString().toStdString(), path.toStdString()}};
}

Diagnostics write_png(const QString& path, const QImage& image, int quality) {
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    image.save(&png, "PNG", quality);
    return write_file(path, png.data());
}

QString unused_path(const QString& folder, const QString& stem, const QString& ending) {
    QString name = stem + ending;
    for (int copy = 2; QDir{folder}.exists(name); ++copy) name = stem + u'-' + QString::number(copy) + ending;
    return QDir{folder}.filePath(name);
}

}  // namespace replab

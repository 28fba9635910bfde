#pragma once

#include <QString>

#include "sim/base/result.h"

class QImage;

namespace replab {

// For work that takes a while: why its file could not be written, as far as that can be known beforehand.
Diagnostics check_writable(const QString& path);

// All or nothing: a failed write leaves any older file whole. Gives what went wrong.
Diagnostics write_file(const QString& path, const QByteArray& content);
Diagnostics write_png(const QString& path, const QImage& image, int quality = -1);

Diagnostics cannot_write(const QString& path, const QString& cause);

// The stem and the ending in that folder, with a number between them if the name is taken.
QString unused_path(const QString& folder, const QString& stem, const QString& ending = {});

}  // namespace replab

#pragma once

#include <QByteArray>
#include <QString>
#include <string>

#include "sim/base/result.h"

namespace replab {

// The file as UTF-8 with plain newlines, from UTF-8 or UTF-16, with or without a byte-order mark.
Result<std::string> read_text_file(const QString& path, qint64 max_bytes);

}  // namespace replab

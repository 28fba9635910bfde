#pragma once

#include <QByteArray>
#include <QString>
#include <string>

#include "sim/base/result.h"

namespace replab {

// The file as UTF-8 with plain newlines, from UTF-8 or UTF-16, with or without a byte-order mark.
Result<std::string> read_text_file(const QString& path, qint64 max_bytes);

// For work that takes a while: whether its file will have somewhere to go.
Diagnostics check_folder_of(const QString& path);

// All or nothing: a failed write leaves any older file whole. Gives what went wrong.
Diagnostics write_file(const QString& path, const QByteArray& content);

}  // namespace replab
